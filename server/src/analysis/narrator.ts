import type { Mention } from '../language/types';
import { best } from './collections';
import type { Bearer } from './names';

/** The narrator counts as a named person, so that one bad link cannot merge a character into every "I" of a book. */
export const NARRATOR: Bearer = { person: true, forms: [] };

/** A name may stand this often in the narration, through faults of the parser, and still be the narrator's. */
const STRAY_SHARE = 0.2;

/** Finds the narrator's name: the one that the engine links "I" to most, among those whom the narration never tells of. */
export class Narrator {
  private readonly people = new Map<Bearer, { named: number; toldOf: number; suggested: number }>();

  meet(bearer: Bearer, { head, role }: Mention): void {
    const person = this.people.get(bearer) ?? { named: 0, toldOf: 0, suggested: 0 };
    this.people.set(bearer, person);
    person.named++;
    if (head.quotation < 0 && !/^(predicate|appositive|vocative|other)$/.test(role)) person.toldOf++;
  }

  /** Counts a link between the narrator and a name. */
  suggest(bearer: Bearer): void {
    const person = this.people.get(bearer);
    if (person && bearer.person) person.suggested++;
  }

  identity(): Bearer | undefined {
    const possible = [...this.people].filter(([, { named, toldOf, suggested }]) => suggested > 0 && toldOf <= STRAY_SHARE * named);
    return possible.length ? best(possible, ([, { suggested }]) => suggested)[0] : undefined;
  }
}
