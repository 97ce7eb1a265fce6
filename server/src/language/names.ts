import { isCapitalised } from '../base/lettering';
import { words } from '../base/words';
import type { Phrase } from './phrases';
import { asTitle } from './titles';
import type { Name, Sentence, Token } from './types';

/** For a nickname, the given names that it can stand for: "lizzy" for "elizabeth". */
export type LongForms = ReadonlyMap<string, readonly string[]>;

/** Part of the surname that follows: "de Bourgh". */
export const PARTICLES = words('de du da di del della van von der den la le bin ibn');
/** These too belong to the name around them, but "Al" is also a given name. */
const JOINERS = words('al - &');
/** These often have a capital before a name, and are no part of it. */
const EPITHETS = words('dear dearest poor old young little');

function isProper({ tag }: Token): boolean {
  return tag.startsWith('NNP');
}

/** The run of proper nouns around the phrase's head. */
export function nameTokens(sentence: Sentence, { head, first, last }: Phrase): Token[] {
  const joins = (token: Token): boolean => isProper(token) || PARTICLES.has(token.word) || JOINERS.has(token.word)
    || (token.relation === 'amod' && isCapitalised(token.word) && token.index > 0)
    || (token.head === head.index && token.index > head.index && /^(flat|nummod)$/.test(token.relation));
  let from = head.index;
  let to = head.index;
  while (from > first && joins(sentence[from - 1])) from--;
  while (to < last && joins(sentence[to + 1])) to++;
  // A particle needs a name after it, and "Sonya dear" is Sonya.
  while (to > head.index && /^\p{Ll}/u.test(sentence[to].word) && isCapitalised(head.word)) to--;
  return sentence.slice(from, to + 1);
}

/** "Bank of England" is not "Bank", while "Mr. Bingley of Netherfield" is Mr. Bingley. */
function ofPart(sentence: Sentence, after: number, last: number): Token[] {
  const rest = sentence.slice(after + 1, last + 1);
  const end = rest.findIndex((token) => !isProper(token) && !/^(of|the|for)$/.test(token.word));
  const part = end < 0 ? rest : rest.slice(0, end);
  return part[0]?.word === 'of' && part.some(isProper) ? part : [];
}

/** A title with no name after it, as in "the Captain", makes no name, unless it shares one: "Mr. and Mrs. Bennet". */
export function nameOf(sentence: Sentence, phrase: Phrase, nicknames: LongForms): Name | undefined {
  if (!isProper(phrase.head)) return undefined;
  const tokens = nameTokens(sentence, phrase);
  const after = tokens[tokens.length - 1].index;
  const titled = tokens.findLastIndex((token, i) => asTitle(token.word) && (i < tokens.length - 1 || i === 0));
  const title = titled < 0 ? undefined : asTitle(tokens[titled].word);
  const own = tokens.slice(titled + 1);
  if (own.length > 1 && phrase.head.entity === 'person' && EPITHETS.has(own[0].lower)) own.shift();
  const [and, otherTitle, surname] = sentence.slice(after + 1, after + 4);
  if (!own.length && and?.word === 'and' && surname && asTitle(otherTitle.word) && isProper(surname)) own.push(surname);
  if (!own.length || (!title && phrase.head.entity !== 'person')) own.push(...ofPart(sentence, after, phrase.last));
  const parts = own.map((token) => token.lower).filter((word) => word !== '-');
  return parts.length ? { title, words: parts, longForms: nicknames.get(parts[0]) ?? [] } : undefined;
}
