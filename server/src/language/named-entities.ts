import { hashText } from '../base/hash';
import type { Counts } from './gender-counts';
import type { Lexicons } from './lexicons';
import { atom } from './linear';
import { nameTokens } from './names';
import type { Phrase } from './phrases';
import { personalPronoun } from './pronouns';
import { SPEECH_VERBS } from './speech-verbs';
import { asTitle } from './titles';
import { isTitleCase } from './tokens';
import type { Sentence, Token } from './types';
import { NO_WORD, type Word } from './vocabulary';

export const ENTITY_CLASSES = [undefined, 'person', 'organization', 'location'] as const;

/** In tokens: how far on a pronoun is likely to mean the name, as in "Wren drew *her* sword". */
const PRONOUN_REACH = 11;

/** 0 without one, then: "he" or "she", "it", "they". */
function nextPronoun(sentence: Sentence, { index }: Token): number {
  const next = sentence.slice(index + 1, index + 1 + PRONOUN_REACH).map(personalPronoun).find((pronoun) => pronoun?.person === 3);
  return next ? 1 + Number(next.family === 'it') + 2 * Number(next.family === 'they') : 0;
}

/** "O'Brien" reads as "Brien", since the corpora have too few names of its shape. */
function withoutPrefix(token: Token): Token {
  return /^\p{Lu}'\p{Lu}/u.test(token.word) ? { ...token, word: token.word.slice(2) } : token;
}

/** One that is seldom written with a capital, as are both of "Request Body". */
function isCommonWord({ capitals, partsOfSpeech }: Word): boolean {
  return capitals < 4 && partsOfSpeech > 0;
}

/** 0 without counts, else from 1 to 6 by the share of "he" and "she". */
function personalShare(counts: Counts | undefined): number {
  if (!counts) return 0;
  const { masculine, feminine, neuter, plural } = counts;
  return 1 + Math.round(5 * (masculine + feminine) / (1 + masculine + feminine + neuter + plural));
}

/**
 * What tells a name's type. Most names that a user writes are new to the model, so their words count through
 * what unlabelled text, WordNet and the gender counts say of them. Only its context tells Hope or Sydney from a thing or a town.
 */
export function entityFeatures(sentence: Sentence, phrase: Phrase, { vocabulary, genders }: Lexicons): number[] {
  const wordAt = (token: Token | undefined): Word => token ? vocabulary.wordOf(token) : NO_WORD;
  const { head } = phrase;
  const name = nameTokens(sentence, phrase).map(withoutPrefix);
  const [first, last] = [wordAt(name[0]), wordAt(name.at(-1))];
  const before = wordAt(sentence[name[0].index - 1]);
  const after = wordAt(sentence[name[0].index + name.length]);
  const above: Token | undefined = sentence[head.head];
  const governor = wordAt(above);
  const length = atom(1, Math.min(name.length, 3));
  const relation = atom(2, hashText(head.relation));
  const marker = atom(3, wordAt(head.dependents.find((token) => token.relation === 'case')).lower);
  const determiner = head.dependents.find((token) => token.relation === 'det');
  const form = atom(26, Math.min(name.length, 2) + (determiner ? 2 : 0));
  const asFirstName = genders.ofFirstName(name[0].lower);
  const firstNameShare = atom(27, personalShare(asFirstName)) ^ length;
  const bearers = asFirstName ? asFirstName.masculine + asFirstName.feminine : 0;
  const commonWords = atom(36, Number(isCommonWord(first)) + 2 * Number(isCommonWord(last))) ^ length;
  return [
    length, relation, marker, marker ^ governor.lower, relation ^ atom(4, governor.lower), relation ^ atom(5, governor.fine),
    atom(6, before.lower), atom(7, after.lower), atom(8, before.fine), atom(9, after.fine), atom(10, hashText(head.tag)),
    atom(11, first.fine), atom(12, last.fine), atom(13, first.coarse) ^ length, atom(14, last.coarse) ^ length,
    atom(15, first.topic) ^ length, atom(16, last.topic) ^ atom(17, last.capitals), atom(16, last.topic) ^ length,
    atom(18, first.gender) ^ length, atom(19, last.gender) ^ length, atom(20, first.firstNameGender) ^ length,
    atom(21, last.shape) ^ length, atom(22, last.suffix3), atom(23, last.lower) ^ length, atom(23, last.lower),
    atom(24, Number(name.some((token) => asTitle(token.word)))) ^ length, atom(25, wordAt(determiner).lower),
    form ^ relation, form ^ marker, form ^ atom(28, Number(head.quotation >= 0)),
    firstNameShare, firstNameShare ^ relation, atom(29, Math.round(Math.log1p(bearers) / 1.5)) ^ length,
    atom(30, personalShare(genders.ofWord(name[name.length - 1].lower))) ^ length,
    relation ^ atom(31, hashText(above?.tag ?? '')), relation ^ atom(32, governor.topic), relation ^ atom(33, governor.coarse),
    relation ^ atom(34, Number(SPEECH_VERBS.has(above?.lemma ?? ''))), relation ^ atom(35, nextPronoun(sentence, head)),
    commonWords, commonWords ^ atom(10, hashText(head.tag)), commonWords ^ atom(20, first.firstNameGender),
    atom(37, first.capitals) ^ atom(17, last.capitals) ^ length,
    atom(21, last.shape), atom(38, first.shape), atom(39, Number(name.every(isTitleCase))),
  ];
}
