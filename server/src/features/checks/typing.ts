import type { Span } from '../../base/span';

const FINISHED = /[.!?…:]["'”’)\]]*$/;
/** In characters. So much markup may lie between a sentence's last word and the caret, as the address of a link does. */
const LONGEST_GAP = 200;

/** A sentence is left by a space after its full stop. One without is left by a blank line, or a new one with something on it. */
export function isBeingTyped(sentence: Span, text: string, caret: number): boolean {
  if (caret < sentence.start || caret > sentence.end + LONGEST_GAP) return false;
  const gap = text.slice(sentence.end, caret);
  return !(FINISHED.test(text.slice(sentence.start, sentence.end)) ? /\s/ : /\n[ \t]*[^ \t]/).test(gap);
}
