import { isAbbreviated } from './abbreviations';
import { isLetterOrDigit } from './ascii';

/** A word, its stop, and the marks that close after that. */
const ENDING = /([\p{L}.]*)([.!?])["'”’)\]]*$/u;
const OPENING = /^["'“‘([]*\p{Lu}/u;

/** How many characters before and after a space are enough to tell. */
const [BEFORE, AFTER] = [20, 4];

/** Whether one sentence surely ends at a space, and another begins. Layout needs this before there are any tokens. */
export function endsSentenceAt(text: string, space: number): boolean {
  if (isLetterOrDigit(text.charCodeAt(space - 1))) return false;
  const ending = ENDING.exec(text.slice(Math.max(0, space - BEFORE), space));
  if (!ending || !OPENING.test(text.slice(space + 1, space + 1 + AFTER))) return false;
  const [, word, stop] = ending;
  // After '"Who?" Ann asked', the sentence goes on.
  return stop === '.' ? !isAbbreviated(word) && !word.endsWith('.') : text[space - 1] === stop;
}

export function holdsSeveralSentences(text: string): boolean {
  const spaced = text.replace(/\s+/g, ' ');
  for (let space = spaced.indexOf(' '); space >= 0; space = spaced.indexOf(' ', space + 1)) if (endsSentenceAt(spaced, space)) return true;
  return false;
}
