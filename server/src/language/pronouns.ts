import type { Gender, GrammaticalNumber, Mention, Pronoun, Token } from './types';

export interface PronounEntry extends Pronoun {
  number: GrammaticalNumber;
  gender: Gender;
}

/** The subject form comes first. */
const FAMILIES: [forms: string, person: Pronoun['person'], GrammaticalNumber, Gender][] = [
  ['i me my mine myself', 1, 'singular', 'unknown'],
  ['we us our ours ourselves \'s', 1, 'plural', 'unknown'],
  ['you your yours yourself yourselves thou thee thy thine thyself ye', 2, 'unknown', 'unknown'],
  ['he him his himself', 3, 'singular', 'masculine'],
  ['she her hers herself', 3, 'singular', 'feminine'],
  ['it its itself', 3, 'singular', 'neuter'],
  ['they them their theirs themselves themself \'em', 3, 'plural', 'unknown'],
];

const POSSESSIVE = /^(my|mine|ours?|yours?|thy|thine|his|hers|its|theirs?)$/;

/** These are pronouns only where the tagger says so: "a coal mine", "Tom's", "Henry I". */
const ALSO_OTHER_WORDS = /^(mine|'s|ye|i|US|IT)$/;

function formOf(word: string): Pronoun['form'] {
  if (/sel(f|ves)$/.test(word)) return 'reflexive';
  return POSSESSIVE.test(word) ? 'possessive' : 'personal';
}

const PERSONAL = new Map(FAMILIES.flatMap(([list, person, number, gender]) => {
  const forms = list.split(' ');
  return forms.map((word): [string, PronounEntry] => [word, { person, form: formOf(word), family: forms[0], number, gender }]);
}));

const HER_AS_DETERMINER: PronounEntry = { person: 3, form: 'possessive', family: 'she', number: 'singular', gender: 'feminine' };
const THIS: PronounEntry = { person: 3, form: 'demonstrative', family: 'this', number: 'singular', gender: 'neuter' };
const THESE: PronounEntry = { person: 3, form: 'demonstrative', family: 'these', number: 'plural', gender: 'unknown' };
export const EACH_OTHER: PronounEntry = { person: 3, form: 'reciprocal', family: 'each other', number: 'plural', gender: 'unknown' };

export function personalPronoun({ word, lower, tag }: Token): PronounEntry | undefined {
  const entry = PERSONAL.get(lower);
  if (!entry || tag.startsWith('PRP')) return lower === 'her' && tag === 'PRP$' ? HER_AS_DETERMINER : entry;
  return ALSO_OTHER_WORDS.test(word) || ALSO_OTHER_WORDS.test(lower) ? undefined : entry;
}

export function demonstrativePronoun({ lower }: Token): PronounEntry | undefined {
  if (lower === 'this' || lower === 'that') return THIS;
  return lower === 'these' || lower === 'those' ? THESE : undefined;
}

export function beginsReciprocal(sentence: Token[], index: number): boolean {
  const next = sentence[index + 1]?.lower;
  return (sentence[index].lower === 'each' && next === 'other') || (sentence[index].lower === 'one' && next === 'another');
}

/** "She", "its" or "themselves", but not "this" or "each other". */
export function isThirdPerson({ pronoun }: Mention): boolean {
  return pronoun?.person === 3 && pronoun.form !== 'demonstrative' && pronoun.form !== 'reciprocal';
}

export function isHeOrShe(family: string | undefined): boolean {
  return family === 'he' || family === 'she';
}

/** "I" outside quotations. */
export function isNarrator({ pronoun, head }: Mention): boolean {
  return pronoun?.family === 'i' && head.quotation === -1;
}
