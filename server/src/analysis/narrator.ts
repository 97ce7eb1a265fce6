import { best } from '../base/collections';
import type { Bearer } from './names';
import type { Sign } from './narrator-signs';

/** The narrator counts as a named person, so that one bad link cannot merge a character into every "I" of a book. */
export const NARRATOR: Bearer = { person: true, forms: [] };

/** A name may stand this often in the narration, through faults of the parser, and still be the narrator's. */
const STRAY_SHARE = 0.2;
/** One who gives their name also spells it, explains it or shares it with a parent, so it may stand there more often. */
const STRAY_SHARE_IF_GIVEN = 0.6;
/** An address counts if the narrator was on the scene at most this many mentions before. */
const ON_THE_SCENE = 40;
/** So many addresses are as good as one link by the engine. */
const ADDRESSES = 3;

/** How often a name has each sign, and how often the engine linked it with the narrator. */
type Tally = Record<NonNullable<Sign> | 'all' | 'linked', number>;

/** Finds the narrator's name among those that the narration never tells of: the one that they give, or are most called by. */
export class Narrator {
  private readonly people = new Map<Bearer, Tally>();
  private lastSeen = -Infinity;

  /** Call it in order, for each mention that has a bearer. */
  meet(bearer: Bearer, sign: Sign, index: number): void {
    if (bearer === NARRATOR) this.lastSeen = index;
    if (bearer === NARRATOR || !bearer.person) return;
    const tally = this.people.get(bearer) ?? { all: 0, self: 0, addressed: 0, other: 0, linked: 0 };
    this.people.set(bearer, tally);
    tally.all++;
    if (sign && (sign !== 'addressed' || index - this.lastSeen <= ON_THE_SCENE)) tally[sign]++;
  }

  /** Counts a link between the narrator and a name. */
  suggest(bearer: Bearer): void {
    const tally = this.people.get(bearer);
    if (tally) tally.linked++;
  }

  identity(): Bearer | undefined {
    const merit = ({ self, linked, addressed }: Tally): number => 3 * self + linked + addressed / ADDRESSES;
    const possible = [...this.people]
      .filter(([, tally]) => merit(tally) >= 1 && tally.other <= (tally.self ? STRAY_SHARE_IF_GIVEN : STRAY_SHARE) * tally.all);
    return possible.length ? best(possible, ([, tally]) => merit(tally))[0] : undefined;
  }
}
