import { classOf, isPhrase, nameOf, writtenName } from '../../analysis/chain';
import { EXCLUSIVE_TITLES } from '../../analysis/name-words';
import type { Pause } from '../../analysis/pause';
import { tally } from '../../base/collections';
import type { SemanticClass } from '../../classes/types';
import { asTitle } from '../../language/titles';
import { nameKey } from '../../project/characters';
import { COMMON_SETS, writePronouns } from '../../project/pronoun-sets';
import type { CastGroup } from './cast-groups';
import type { Character, Manuscript, ManuscriptFile } from './manuscript';

const GROUP_OF_CLASS: Partial<Record<SemanticClass, CastGroup>> = {
  PER: 'people', GPE: 'places', FAC: 'places', LOC: 'places', ORG: 'organizations',
};

/** Someone without a name who is mentioned less often is part of the scenery. */
const LEAST_UNNAMED = 5;

/** Where the pronouns disagree more, many links are wrong, and so may the commonest be. */
const LEAST_PRONOUN_SHARE = 3 / 4;
/** A stray "they" is more often a group's that was linked to one of its members. */
const LEAST_THEY = 5;
const PRONOUNS_OF_FAMILY = new Map(COMMON_SETS.map((set) => [set.subject, writePronouns(set)]));

export interface CastMember<File = ManuscriptFile> {
  /** It tells namesakes apart, and outlasts most edits. */
  id: string;
  name: string;
  group: CastGroup;
  /** Its other names, the commonest first. */
  aliases: string[];
  /** Such as "she/her": as declared, else as the text uses them. */
  pronouns: string | undefined;
  character: Character<File>;
}

/** The people, places and organizations of a manuscript, the most mentioned first. */
export async function castOf<File extends ManuscriptFile>({ characters }: Manuscript<File>, pause: Pause): Promise<CastMember<File>[]> {
  const cast: CastMember<File>[] = [];
  const namesakes = new Map<string, number>();
  for (const character of characters) {
    await pause();
    const group = groupOf(character);
    if (!group) continue;
    const name = nameOf(character);
    namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
    const id = `${namesakes.get(name)} ${name}`;
    cast.push({ id, name, group, aliases: aliasesOf(character, name), pronouns: pronounsOf(character), character });
  }
  return cast.sort((a, b) => b.character.occurrences.length - a.character.occurrences.length);
}

function groupOf(character: Character<unknown>): CastGroup | undefined {
  const { occurrences, narrator, declaredName, declared } = character;
  // "Sir" alone is no name.
  const names = occurrences.flatMap(({ mention }) => mention.name ?? [])
    .filter(({ words }) => !EXCLUSIVE_TITLES.has(asTitle(words.join(' ')) ?? ''));
  const isTitled = names.some(({ title }) => EXCLUSIVE_TITLES.has(title ?? ''));
  if (narrator || declared?.pronouns || isTitled) return 'people';
  if (declaredName !== undefined) return GROUP_OF_CLASS[classOf(character)] ?? 'people';
  if (names.length > 0) return GROUP_OF_CLASS[classOf(character)];
  if (occurrences.length < LEAST_UNNAMED || !occurrences.some(isPhrase) || classOf(character) !== 'PER') return undefined;
  // "They" without a name is nearly always a group.
  return /^s?he\//.test(pronounsOf(character) ?? '') ? 'unnamed' : undefined;
}

function aliasesOf({ occurrences, declared }: Character<unknown>, name: string): string[] {
  const written = occurrences.flatMap(({ mention }) => (mention.name ? writtenName(mention, mention.name).text : []));
  const spellings = new Map<string, string>();
  // The first half of "Mr. and Mrs. Gardiner" is no alias.
  const found = commonestFirst(written).map(([alias]) => alias).filter((alias) => !asTitle(alias));
  for (const text of [name, ...found, ...declared?.aliases ?? []]) {
    if (!spellings.has(nameKey(text))) spellings.set(nameKey(text), text);
  }
  return [...spellings.values()].slice(1);
}

function pronounsOf({ occurrences, declared }: Character<unknown>): string | undefined {
  if (declared?.pronouns) return declared.pronouns;
  const used = occurrences.flatMap(({ mention }) => PRONOUNS_OF_FAMILY.get(mention.pronoun?.family ?? '') ?? []);
  const [pronouns, count = 0] = commonestFirst(used).at(0) ?? [];
  if (pronouns === 'they/them' && count < LEAST_THEY) return undefined;
  return count >= LEAST_PRONOUN_SHARE * used.length ? pronouns : undefined;
}

function commonestFirst(values: string[]): [string, number][] {
  return [...tally(values)].sort(([, a], [, b]) => b - a);
}
