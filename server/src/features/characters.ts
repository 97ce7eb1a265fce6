import type { Chain, Occurrence } from '../analysis/chain';
import { best } from '../analysis/collections';
import { type Bearer, mayBeAliases, moreSpecific, type NameForm, Names } from '../analysis/names';
import { NARRATOR } from '../analysis/narrator';
import { Nicknames } from '../analysis/nicknames';
import type { Pause } from '../analysis/pause';
import type { Character as Declared } from '../project/format';
import type { Character, Manuscript, ManuscriptFile } from './manuscript';

const STEPS_BETWEEN_PAUSES = 1000;

/**
 * Joins the files' chains by their names. Those are told apart with the whole manuscript in view, so a chain that one chapter
 * alone took for one person ("Miss Bennet", "Elizabeth Bennet") may be parted, each pronoun going with the name before it.
 */
export async function joinCharacters<File extends ManuscriptFile>(
  files: File[], declared: Declared[], pause: Pause,
): Promise<Manuscript<File>> {
  const bearers = new Bearers(files.length > 1 ? await formsIn(files, pause) : new Map());
  for (const { chains } of files) {
    await pause();
    for (const chain of chains.chains) bearers.follow(chain);
  }

  const byBearer = new Map<Bearer | Chain, Character<File>>();
  const characterOf = new Map<Occurrence, Character<File>>();
  for (const file of files) {
    for (const occurrence of file.chains.occurrences) {
      if (occurrence.index % STEPS_BETWEEN_PAUSES === 0) await pause();
      const key = bearers.of(occurrence) ?? occurrence.chain;
      const character = byBearer.get(key) ?? { occurrences: [], appearances: [], narrator: false, cutOff: false };
      if (character.appearances.at(-1)?.file !== file) character.appearances.push({ file, occurrences: [] });
      character.appearances[character.appearances.length - 1].occurrences.push(occurrence);
      character.occurrences.push(occurrence);
      character.narrator ||= occurrence.chain.narrator;
      byBearer.set(key, character);
      characterOf.set(occurrence, character);
    }
  }
  return { files, characters: [...byBearer.values()], characterOf };
}

export function maySpanFiles({ occurrences, narrator }: Chain): boolean {
  return narrator || occurrences.some(({ mention }) => mention.name);
}

async function formsIn(files: ManuscriptFile[], pause: Pause): Promise<Map<Occurrence, NameForm>> {
  const nicknames = new Nicknames();
  let fileStart = 0;
  for (const { text, chains } of files) {
    await pause();
    for (const { mention, start } of chains.occurrences) {
      if (mention.name) nicknames.add(mention.name, mention, fileStart + start - mention.start);
    }
    fileStart += text.length;
  }

  const names = new Names();
  const forms = new Map<Occurrence, NameForm>();
  for (const { chains } of files) {
    await pause();
    for (const occurrence of chains.occurrences) {
      const { mention } = occurrence;
      if (mention.name) forms.set(occurrence, names.add(nicknames.writtenOut(mention.name), mention));
    }
  }
  await names.identify(pause);
  return forms;
}

/** Whom each mention means, as far as the names in its chain tell. */
class Bearers {
  private readonly meant = new Map<Occurrence, Bearer>();
  private readonly lastNamed = new Map<Bearer, number>();
  /** From a bearer to the one that it turned out to be an alias of. */
  private readonly aliases = new Map<Bearer, Bearer>();

  constructor(private readonly forms: ReadonlyMap<Occurrence, NameForm>) {}

  of(occurrence: Occurrence): Bearer | undefined {
    const bearer = this.meant.get(occurrence);
    return bearer && this.resolved(bearer);
  }

  follow({ occurrences, narrator }: Chain): void {
    const named = occurrences.flatMap((occurrence) => this.forms.get(occurrence) ?? []);
    if (named.length === 0 && !(narrator && occurrences.every(({ mention }) => !mention.name))) return;
    const certain = new Set(named.flatMap(({ bearers }) => (bearers.length === 1 ? bearers : [])));
    // A name that several people bear means the one in its chain, else the one who was named last.
    const bearerOf = ({ bearers }: NameForm): Bearer => (
      best(bearers, (candidate) => (certain.has(candidate) ? Infinity : this.lastNamed.get(candidate) ?? -1))
    );
    let current = named.length > 0 ? bearerOf(named[0]) : NARRATOR;
    for (const occurrence of occurrences) {
      const form = this.forms.get(occurrence);
      if (form) {
        this.joinIfAliases(current, current = bearerOf(form));
        this.lastNamed.set(current, this.meant.size);
      }
      this.meant.set(occurrence, current);
    }
  }

  private joinIfAliases(a: Bearer, b: Bearer): void {
    const [one, other] = [this.resolved(a), this.resolved(b)];
    if (one === other || !mayBeAliases(one, other)) return;
    const kept = moreSpecific(one, other);
    this.aliases.set(kept === one ? other : one, kept);
  }

  private resolved(bearer: Bearer): Bearer {
    const fuller = this.aliases.get(bearer);
    return fuller ? this.resolved(fuller) : bearer;
  }
}
