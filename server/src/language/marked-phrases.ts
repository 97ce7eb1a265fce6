import { findPhrases, type Phrase } from './phrases';
import { demonstrativePronoun, personalPronoun } from './pronouns';
import type { Sentence, Token } from './types';

/** A misparsed phrase has several words that depend on something outside it; the first noun among them is the best guess. */
export function headAmong(tokens: Token[]): Token | undefined {
  const inside = new Set(tokens.flatMap((token) => token.dependents));
  const roots = tokens.filter((token) => !inside.has(token));
  return roots.find((token) => token.tag.startsWith('NN')) ?? roots.findLast((token) => token.relation !== 'punct');
}

/** The phrases that an annotator marked in a parsed sentence, in place of those that `findPhrases` finds, and in its order. */
export function markedPhrases(sentence: Sentence, marks: readonly Pick<Phrase, 'first' | 'last'>[]): Phrase[] {
  const found = new Map(findPhrases(sentence).map((phrase) => [`${phrase.first} ${phrase.last}`, phrase]));
  return [...new Map(marks.map((mark) => [`${mark.first} ${mark.last}`, mark]))]
    .map(([key, { first, last }]) => found.get(key) ?? phraseAt(sentence, first, last))
    .sort((a, b) => a.first - b.first || b.last - a.last);
}

function phraseAt(sentence: Sentence, first: number, last: number): Phrase {
  const head = headAmong(sentence.slice(first, last + 1)) ?? sentence[last];
  const coordination = head.dependents.some(({ relation, index }) => relation === 'conj' && index > head.index && index <= last);
  if (coordination) return { head, first, last, coordination };
  return { head, first, last, pronoun: personalPronoun(head) ?? (first === last ? demonstrativePronoun(head) : undefined) };
}
