import { atom, type Decide } from './linear';
import { NO_WORD, type Word } from './vocabulary';

function features(words: Word[], tags: number[], i: number): number[] {
  const word = words[i];
  const before = words[i - 1] ?? NO_WORD;
  const after = words[i + 1] ?? NO_WORD;
  const twoAfter = words[i + 2] ?? NO_WORD;
  const lower = atom(1, word.lower);
  const shape = atom(2, word.shape);
  const suffix = atom(3, word.suffix2);
  const coarse = atom(4, word.coarse);
  const fine = atom(5, word.fine);
  const parts = atom(6, word.partsOfSpeech);
  const tag1 = atom(7, i > 0 ? tags[i - 1] : -1);
  const tag2 = atom(8, i > 1 ? tags[i - 2] : -1);
  const lastWord = atom(9, before.lower);
  const nextWord = atom(10, after.lower);
  const nextCoarse = atom(11, after.coarse);
  const nextShape = atom(12, after.shape);
  const nextParts = atom(13, after.partsOfSpeech);
  const twoAfterCoarse = atom(14, twoAfter.coarse);
  const capitals = atom(15, word.capitals);
  return [
    lower, shape, suffix, coarse, fine, parts ^ suffix, parts ^ tag1, lower ^ shape,
    atom(16, word.prefix), atom(17, word.suffix1), atom(18, word.suffix3), atom(19, word.suffix4),
    shape ^ capitals, shape ^ capitals ^ tag1, shape ^ atom(20, word.gender), shape ^ atom(21, word.firstNameGender),
    shape ^ nextShape ^ atom(22, before.shape), shape ^ tag1 ^ nextCoarse,
    shape ^ tag1 ^ atom(29, after.suffix2) ^ atom(21, word.firstNameGender),
    tag1, tag1 ^ tag2, tag1 ^ lower, tag1 ^ coarse, tag1 ^ suffix, lastWord, lastWord ^ lower, atom(23, before.fine),
    atom(24, (words[i - 2] ?? NO_WORD).lower), atom(25, (words[i - 3] ?? NO_WORD).coarse),
    nextWord, nextWord ^ lower, nextCoarse ^ lower, nextCoarse ^ coarse, nextParts ^ lower, nextParts ^ atom(26, after.suffix2),
    atom(27, after.fine), nextCoarse ^ twoAfterCoarse, twoAfterCoarse ^ lower, atom(28, twoAfter.lower),
  ];
}

/** Part-of-speech tags, chosen from left to right. */
export function tagWords(words: Word[], decide: Decide): number[] {
  const tags: number[] = [];
  for (let i = 0; i < words.length; i++) tags.push(decide(features(words, tags, i), i));
  return tags;
}

/** Brings the tags up to date after one word was replaced. Features read three words back, two ahead, and the last two tags. */
export function retagAround(replaced: number, words: Word[], tags: number[], decide: Decide): void {
  for (let i = Math.max(0, replaced - 2), last = replaced + 3; i <= last && i < words.length; i++) {
    const tag = decide(features(words, tags, i), i);
    if (tag !== tags[i]) last = Math.max(last, i + 2);
    tags[i] = tag;
  }
}
