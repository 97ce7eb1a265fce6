import { hashText } from '../base/hash';
import type { Span } from '../base/span';
import { isLetterOrDigit } from './ascii';
import { CODE_END, CODE_START, type Format } from './block';
import { wordsOf } from './prose';
import { findQuotations } from './quotations';
import { endsSentenceAt } from './sentence-ends';

const MOST_WORDS = 200;
const FEWEST_WORDS = 60;

/** At four characters a word, so much needs no cutting, which spares most paragraphs a closer look. */
const SHORT = 4 * MOST_WORDS;

/** No block is longer than this, in code units of the source. */
export const LONGEST_BLOCK = 2400;

/** How safe a cut is. Any sentence end beats every other place; a stop that ends none may follow a title or an initial. */
const SENTENCE_END = 8;
const LONG_ENOUGH = 4;
const SAFETY_AFTER: Record<string, number> = { ';': 2, ':': 2, ',': 1, '.': -1 };

/** The space between two blocks, with the `>` marks of a line that starts in it. */
const GAP = /^(?:[ \t]*[\r\n][\s>]*|\s*)/;

/** The first block of what is left of a paragraph. Offsets count from that block's start. */
export interface Cut {
  end: number;
  /** Where the next block starts. */
  next: number;
  /** The quotation marks that are open there. */
  openQuotes: string;
}

/**
 * Cuts at the safest place, and among equally safe ones at that whose words hash lowest. So after an edit the cuts
 * soon fall where they fell before. Places are judged on the respelled words, so the way a file was saved moves none.
 * @param ahead The rest of the paragraph, or `LONGEST_BLOCK + 1` code units of it.
 */
export function firstCut(ahead: string, format: Format, openQuotes: string): Cut {
  const whole = { end: ahead.length, next: ahead.length, openQuotes: '' };
  const fits = (text: string): boolean => ahead.length <= LONGEST_BLOCK && firstWords(text).length <= MOST_WORDS;
  if (ahead.length <= SHORT || fits(ahead)) return whole;
  const { text, toSource } = wordsOf(ahead, format);
  if (fits(text)) return whole;

  const sourceOffset = (space: number): number => toSource({ start: space, end: space + 1 }).start;
  const words = firstWords(text);
  let best: { space: number; safety: number; hash: number } | undefined;
  for (let count = 1; count < words.length; count++) {
    const [before, after] = [words[count - 1], words[count]];
    let space = after.start - 1;
    while (space >= before.end && text[space] !== ' ') space--;
    if (space < before.end) continue;
    const endsSentence = endsSentenceAt(text, space) && !isInside(ahead, sourceOffset(space), '[', ']');
    const safety = (endsSentence ? SENTENCE_END : SAFETY_AFTER[text[space - 1]] ?? 0) + (count >= FEWEST_WORDS ? LONG_ENOUGH : 0);
    if ((best && safety < best.safety) || isInside(text, space, CODE_START, CODE_END)) continue;
    const hash = hashText(text.slice(before.start, before.end) + text.slice(after.start, after.end));
    if (!best || safety > best.safety || hash <= best.hash) best = { space, safety, hash };
  }
  if (!best) return cutAnywhere(ahead, openQuotes);
  const end = sourceOffset(best.space);
  const gap = GAP.exec(ahead.slice(end))?.[0] ?? '';
  return { end, next: end + gap.length, openQuotes: findQuotations(text.slice(0, best.space), openQuotes).open };
}

/** The runs of ASCII letters and digits, up to one more than a block may hold. */
function firstWords(text: string): Span[] {
  const words: Span[] = [];
  for (let start = 0, end = 0; end < text.length && words.length <= MOST_WORDS; start = ++end) {
    while (end < text.length && isLetterOrDigit(text.charCodeAt(end))) end++;
    if (end > start) words.push({ start, end });
  }
  return words;
}

function cutAnywhere(ahead: string, openQuotes: string): Cut {
  const limit = Math.min(ahead.length, LONGEST_BLOCK);
  const splitsPair = (ahead.codePointAt(limit - 1) ?? 0) > 0xFFFF;
  const end = splitsPair ? limit - 1 : limit;
  return { end, next: end, openQuotes };
}

function isInside(text: string, offset: number, opening: string, closing: string): boolean {
  return text.includes(opening) && text.lastIndexOf(opening, offset - 1) > text.lastIndexOf(closing, offset - 1);
}
