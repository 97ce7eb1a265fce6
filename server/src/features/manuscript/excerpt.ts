import { CONTROL } from '../../base/display';
import type { Span } from '../../base/span';

/** In characters. A side bar is narrow, so the mention comes early. */
const BEFORE = 24;
const AFTER = 80;

const PARAGRAPH_BREAK = /\n\s*\n/;

/** Some words of a text on one line, and where among them a mention stands. */
export interface Excerpt extends Span {
  text: string;
}

export function excerptOf(text: string, { start, end }: Span): Excerpt {
  const before = text.slice(Math.max(start - BEFORE, 0), start).split(PARAGRAPH_BREAK);
  const after = text.slice(end, end + AFTER).split(PARAGRAPH_BREAK);
  // A cut may fall inside a word, or a character.
  const lead = inOneLine(before.length > 1 || start <= BEFORE ? before[before.length - 1] : before[0].replace(/^\S*\s*/, '…')).trimStart();
  const tail = inOneLine(after.length > 1 || end + AFTER >= text.length ? after[0] : after[0].replace(/\s*\S*$/, '…')).trimEnd();
  const words = inOneLine(text.slice(start, end));
  return { text: lead + words + tail, start: lead.length, end: lead.length + words.length };
}

function inOneLine(words: string): string {
  return words.replace(CONTROL, ' ').replace(/\s+/g, ' ');
}
