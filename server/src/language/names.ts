import { isCapitalised } from '../base/lettering';
import type { Phrase } from './phrases';
import { asTitle } from './titles';
import type { Name, Sentence, Token } from './types';

/** For a nickname, the given names that it can stand for: "lizzy" for "elizabeth". */
export type Nicknames = ReadonlyMap<string, readonly string[]>;

/** Small words that belong to the name around them: "Catherine de Bourgh", "Bank of England". */
const PARTICLE = /^(de|du|da|di|del|della|la|le|van|von|der|den|bin|ibn|al|-|&)$/;

/** These often have a capital before a name, and are no part of it. */
const EPITHET = /^(dear|dearest|poor|old|young|little)$/;

function isProper({ tag }: Token): boolean {
  return tag.startsWith('NNP');
}

/** The run of proper nouns around the phrase's head. */
export function nameTokens(sentence: Sentence, { head, first, last }: Phrase): Token[] {
  const joins = (token: Token): boolean => isProper(token) || PARTICLE.test(token.word)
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
export function nameOf(sentence: Sentence, phrase: Phrase, nicknames: Nicknames): Name | undefined {
  if (!isProper(phrase.head)) return undefined;
  const tokens = nameTokens(sentence, phrase);
  const after = tokens[tokens.length - 1].index;
  const titled = tokens.findLastIndex((token, i) => asTitle(token.word) && (i < tokens.length - 1 || i === 0));
  const title = titled < 0 ? undefined : asTitle(tokens[titled].word);
  const own = tokens.slice(titled + 1);
  if (own.length > 1 && phrase.head.entity === 'person' && EPITHET.test(own[0].lower)) own.shift();
  const [and, otherTitle, surname] = sentence.slice(after + 1, after + 4);
  if (!own.length && and?.word === 'and' && surname && asTitle(otherTitle.word) && isProper(surname)) own.push(surname);
  if (!own.length || (!title && phrase.head.entity !== 'person')) own.push(...ofPart(sentence, after, phrase.last));
  const words = own.map((token) => token.lower).filter((word) => word !== '-');
  return words.length ? { title, words, longForms: nicknames.get(words[0]) ?? [] } : undefined;
}
