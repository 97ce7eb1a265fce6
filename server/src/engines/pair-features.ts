import { words } from '../base/words';
import type { Mention, Name } from '../language/types';
import type { Neighbourhood } from './neighbourhood';

// The tests on mentions that both papers take from Soon, Ng and Lim (2001).

const ARTICLES = words('a an the');
const DEMONSTRATIVES = words('this that these those');
/** Words that an acronym leaves out. */
const NAME_PARTICLES = words('the of and & for in on at');
const COMPANY_SUFFIXES = words('inc inc. corp corp. corporation co co. ltd ltd. llc plc');

export const AGREEMENTS = ['true', 'false', 'unknown'] as const;

export type Agreement = typeof AGREEMENTS[number];

function agreement(a: string, b: string): Agreement {
  if (a === 'unknown' || b === 'unknown') return 'unknown';
  return a === b ? 'true' : 'false';
}

export function numberAgreement(a: Mention, b: Mention): Agreement {
  return agreement(a.number, b.number);
}

export function genderAgreement(a: Mention, b: Mention): Agreement {
  return agreement(a.gender, b.gender);
}

export function isDefinite(mention: Mention): boolean {
  return mention.tokens[0].lower === 'the';
}

export function isDemonstrative(mention: Mention): boolean {
  return DEMONSTRATIVES.has(mention.tokens[0].lower);
}

export function bothProperNames(a: Mention, b: Mention): boolean {
  return a.kind === 'name' && b.kind === 'name';
}

export function sameHead(a: Mention, b: Mention): boolean {
  return a.head.lower === b.head.lower;
}

function determinerLength(mention: Mention): number {
  return mention.tokens.length > 1 && (ARTICLES.has(mention.tokens[0].lower) || isDemonstrative(mention)) ? 1 : 0;
}

/** The same words, in any case, apart from an opening article or demonstrative. */
export function stringMatch(a: Mention, b: Mention): boolean {
  if (a.tokens[a.tokens.length - 1].lower !== b.tokens[b.tokens.length - 1].lower) return false;
  const skipped = determinerLength(a);
  const shift = determinerLength(b) - skipped;
  return a.tokens.length + shift === b.tokens.length
    && a.tokens.every((token, i) => i < skipped || token.lower === b.tokens[i + shift].lower);
}

function isAcronymOf(short: Name, full: Name): boolean {
  if (short.words.length > 1 || full.words.length < 2 || short.words[0][0] !== full.words[0][0]) return false;
  const spelt = full.words.filter((word) => !NAME_PARTICLES.has(word));
  const letters = short.words[0].replaceAll('.', '');
  return [spelt, spelt.filter((word) => !COMPANY_SUFFIXES.has(word))]
    .some((parts) => parts.length > 1 && parts.map((word) => word[0]).join('') === letters);
}

/** People's names that end in the same word, or another name and its acronym. */
export function alias(a: Mention, b: Mention): boolean {
  if (!a.name?.words.length || !b.name?.words.length) return false;
  if (a.entity === 'person' && b.entity === 'person') return a.name.words.at(-1) === b.name.words.at(-1);
  return isAcronymOf(a.name, b.name) || isAcronymOf(b.name, a.name);
}

/** Whether the later of two mentions stands in apposition to the earlier: "*Ann*, *the captain*". */
export function appositive(neighbourhood: Neighbourhood, earlier: number, later: number): boolean {
  const { mentions, sentenceOf } = neighbourhood;
  const { head } = mentions[later];
  return head.relation === 'appos' && sentenceOf[earlier] === sentenceOf[later] && head.head === mentions[earlier].head.index;
}
