import { hashText } from '../base/hash';
import { atom } from './linear';
import { nameTokens } from './names';
import type { Phrase } from './phrases';
import { wordOf } from './syntax';
import { asTitle } from './titles';
import type { Sentence, Token } from './types';
import { NO_WORD, type Vocabulary, type Word } from './vocabulary';

export const ENTITY_CLASSES = [undefined, 'person', 'organization', 'location'] as const;

/**
 * What tells a name's type. Most names that a user writes are new to the model,
 * so their words count through what unlabelled text, WordNet and the gender counts say of them.
 */
export function entityFeatures(sentence: Sentence, phrase: Phrase, vocabulary: Vocabulary): number[] {
  const wordAt = (token: Token | undefined): Word => token ? wordOf(token, vocabulary) : NO_WORD;
  const name = nameTokens(sentence, phrase);
  const [first, last] = [wordAt(name[0]), wordAt(name.at(-1))];
  const before = wordAt(sentence[name[0].index - 1]);
  const after = wordAt(sentence[name[0].index + name.length]);
  const governor = wordAt(sentence[phrase.head.head]);
  const length = atom(1, Math.min(name.length, 3));
  const relation = atom(2, hashText(phrase.head.relation));
  const marker = atom(3, wordAt(phrase.head.dependents.find((token) => token.relation === 'case')).lower);
  const commonNoun = last.capitals < 5 && last.topic > 0;
  return [
    length, relation, marker, marker ^ governor.lower, relation ^ atom(4, governor.lower), relation ^ atom(5, governor.fine),
    atom(6, before.lower), atom(7, after.lower), atom(8, before.fine), atom(9, after.fine), atom(10, hashText(phrase.head.tag)),
    atom(11, first.fine), atom(12, last.fine), atom(13, first.coarse) ^ length, atom(14, last.coarse) ^ length,
    atom(15, first.topic) ^ length, atom(16, last.topic) ^ atom(17, last.capitals), atom(16, last.topic) ^ length,
    atom(18, first.gender) ^ length, atom(19, last.gender) ^ length, atom(20, first.firstNameGender) ^ length,
    atom(21, last.shape) ^ length, atom(22, last.suffix3), atom(23, commonNoun ? last.lower : 0),
    atom(24, name.some((token) => asTitle(token.word)) ? 1 : 0) ^ length,
    atom(25, wordAt(phrase.head.dependents.find((token) => token.relation === 'det')).lower),
  ];
}
