// A quote anchors a mention by its words: "thanked Tom when [she] left". Only letters and digits are compared,
// so it survives new line breaks, punctuation and emphasis.
import type { Span } from '../base/span';

export const QUOTE = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/;

/** For patterns: what words are made of, and what parts them. */
export const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
export const GAP = String.raw`[^\p{L}\p{M}\p{N}]`;

export const WORD = new RegExp(`${LETTER}+`, 'gu');
const NEXT_WORD = new RegExp(`${GAP}*(${LETTER}+)`, 'uy');
const PREVIOUS_WORD = new RegExp(`(?<=(${LETTER}+)(${GAP}*))`, 'uy');

/** How many words are quoted on each side: the fewest of these that tell the place from all others. */
const WIDTHS = [4, 8, 16, 32];

export function isQuote(written: string): boolean {
  return QUOTE.test(written);
}

/** The words in the brackets. */
export function quotedIn(quote: string): string {
  return QUOTE.exec(quote)?.[2] ?? quote;
}

/** The quote for a span of a text. In a long passage that is repeated word for word, it fits every copy. */
export function quoteAt(text: string, mention: Span): string {
  const span = wholeWords(text, mention);
  const quotes = WIDTHS.map((width) => {
    const { start, end } = widened(text, span, width);
    const [before, inside, after] = [text.slice(start, span.start), text.slice(span.start, span.end), text.slice(span.end, end)]
      .map((part) => part.replaceAll('[', '(').replaceAll(']', ')').replace(/\s+/g, ' '));
    return `${before}[${inside}]${after}`;
  });
  return quotes.find((quote) => findQuote(text, quote).length === 1) ?? quotes[quotes.length - 1];
}

/** The span of the bracketed words, at each place where the quote fits. */
export function findQuote(text: string, quote: string): Span[] {
  const [before, inside, after] = partsOf(quote);
  if (inside.length === 0) return [];
  const words = [...before, ...inside, ...after];
  // An accent can be written in two ways, so the search is for what comes before any.
  const openings = words.map((word) => /^\w*/.exec(word)?.[0] ?? '');
  const sought = openings.reduce((longest, opening) => (opening.length > longest.length ? opening : longest));
  const found: Span[] = [];
  for (let at = text.indexOf(sought); at >= 0 && at < text.length; at = text.indexOf(sought, at + 1)) {
    const spans = spansOfWords(text, words, openings.indexOf(sought), at);
    if (spans) found.push({ start: spans[before.length].start, end: spans[before.length + inside.length - 1].end });
  }
  return found;
}

/** Where each of a quote's words stands, at one of the places that `findQuote` gave. */
export function quotedWordsAt(text: string, quote: string, mention: Span): Span[] {
  const parts = partsOf(quote);
  return spansOfWords(text, parts.flat(), parts[0].length, mention.start) ?? [];
}

export function countWords(quote: string): number {
  return quote.match(WORD)?.length ?? 0;
}

/** A span with so many more words on each side, as far as there are any. */
export function widened(text: string, { start, end }: Span, words: number): Span {
  for (let count = 0; count < words; count++) {
    start = wordBefore(text, start)?.start ?? start;
    end = wordAfter(text, end)?.end ?? end;
  }
  return { start, end };
}

/** The words before, inside and after the brackets. */
function partsOf(quote: string): string[][] {
  const [, before = '', inside = '', after = ''] = QUOTE.exec(quote.normalize()) ?? [];
  return [before, inside, after].map((part) => part.match(WORD) ?? []);
}

/** A mention may be a part of a word, as "me" is of "gimme". */
function wholeWords(text: string, { start, end }: Span): Span {
  const [before, after] = [wordBefore(text, start), wordAfter(text, end)];
  return {
    start: before?.end === start && wordAfter(text, start)?.start === start ? before.start : start,
    end: after?.start === end && wordBefore(text, end)?.end === end ? after.end : end,
  };
}

/** Where the words stand, if they are in the text with one of them at this offset. */
function spansOfWords(text: string, words: string[], known: number, at: number): Span[] | undefined {
  const spans: Span[] = [];
  const fits = (index: number, span: Span | undefined): boolean => {
    if (span) spans[index] = span;
    return span !== undefined && text.slice(span.start, span.end).normalize() === words[index];
  };
  for (let index = known; index < words.length; index++) if (!fits(index, wordAfter(text, spans[index - 1]?.end ?? at))) return undefined;
  if (spans[known].start !== at || wordBefore(text, at)?.end === at) return undefined;
  for (let index = known - 1; index >= 0; index--) if (!fits(index, wordBefore(text, spans[index + 1].start))) return undefined;
  return spans;
}

function wordAfter(text: string, offset: number): Span | undefined {
  NEXT_WORD.lastIndex = offset;
  const word = NEXT_WORD.exec(text)?.[1];
  return word === undefined ? undefined : { start: NEXT_WORD.lastIndex - word.length, end: NEXT_WORD.lastIndex };
}

function wordBefore(text: string, offset: number): Span | undefined {
  PREVIOUS_WORD.lastIndex = offset;
  const [, word, gap] = PREVIOUS_WORD.exec(text) ?? [];
  return word === undefined ? undefined : { start: offset - gap.length - word.length, end: offset - gap.length };
}
