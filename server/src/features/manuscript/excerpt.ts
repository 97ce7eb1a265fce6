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
  const lead = inOneLine(wordsBefore(text, start)).trimStart();
  const tail = inOneLine(wordsAfter(text, end)).trimEnd();
  const words = inOneLine(text.slice(start, end));
  return { text: lead + words + tail, start: lead.length, end: lead.length + words.length };
}

/** Back to the start of the paragraph. If that is too far, the first word goes, since the cut may fall inside it. */
function wordsBefore(text: string, offset: number): string {
  const paragraphs = text.slice(Math.max(offset - BEFORE, 0), offset).split(PARAGRAPH_BREAK);
  const own = paragraphs[paragraphs.length - 1];
  return paragraphs.length === 1 && offset > BEFORE ? own.replace(/^\S*\s*/, '…') : own;
}

function wordsAfter(text: string, offset: number): string {
  const [own, ...later] = text.slice(offset, offset + AFTER).split(PARAGRAPH_BREAK);
  return later.length === 0 && offset + AFTER < text.length ? own.replace(/\s*\S*$/, '…') : own;
}

function inOneLine(words: string): string {
  return words.replace(CONTROL, ' ').replace(/\s+/g, ' ');
}
