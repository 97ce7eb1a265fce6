import { classOf, isPhrase, nameOf, writtenName } from '../analysis/chain';
import { tally } from '../analysis/collections';
import type { Pause } from '../analysis/pause';
import type { SemanticClass } from '../classes/types';
import type { CastGroup } from './cast-groups';
import type { Character, Manuscript, ManuscriptFile } from './manuscript';

const GROUP_OF_CLASS: Partial<Record<SemanticClass, CastGroup>> = {
  PER: 'people', GPE: 'places', FAC: 'places', LOC: 'places', ORG: 'organizations',
};

/** Someone without a name who is mentioned less often is part of the scenery. */
const LEAST_UNNAMED = 5;

/** A rarer pronoun is likely a wrong link. */
const LEAST_PRONOUN_SHARE = 1 / 3;
const PRONOUNS_OF_FAMILY = new Map(Object.entries({ he: 'he/him', she: 'she/her', it: 'it/its', they: 'they/them' }));

export interface CastMember<File = ManuscriptFile> {
  /** It tells namesakes apart, and outlasts most edits. */
  id: string;
  name: string;
  group: CastGroup;
  /** Its other names, the commonest first. */
  aliases: string[];
  /** Such as "she/her". */
  pronouns: string[];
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
  const { occurrences, narrator } = character;
  if (narrator) return 'people';
  if (occurrences.some(({ mention }) => mention.name)) return GROUP_OF_CLASS[classOf(character)];
  const isOnePerson = occurrences.find(isPhrase)?.mention.number === 'singular' && classOf(character) === 'PER';
  return isOnePerson && occurrences.length >= LEAST_UNNAMED ? 'unnamed' : undefined;
}

function aliasesOf({ occurrences }: Character<unknown>, name: string): string[] {
  const written = commonestFirst(occurrences.flatMap(({ mention }) => (mention.name ? writtenName(mention, mention.name).text : [])));
  const byLetters = new Map<string, string>();
  for (const text of [name, ...written.map(([text]) => text)]) if (!byLetters.has(text.toLowerCase())) byLetters.set(text.toLowerCase(), text);
  return [...byLetters.values()].slice(1);
}

function pronounsOf({ occurrences }: Character<unknown>): string[] {
  const used = occurrences.flatMap(({ mention }) => PRONOUNS_OF_FAMILY.get(mention.pronoun?.family ?? '') ?? []);
  return commonestFirst(used).filter(([, count]) => count >= LEAST_PRONOUN_SHARE * used.length).map(([pronouns]) => pronouns);
}

function commonestFirst(values: string[]): [string, number][] {
  return [...tally(values)].sort(([, a], [, b]) => b - a);
}
