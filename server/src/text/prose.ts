import type { Block, Format, Prose } from './block';
import { isBinary, isEnglishProse } from './english';
import { markupEdits, withoutCodeMarks } from './markdown-inline';
import { findQuotations } from './quotations';
import { type MappedText, rewrite, unmapped } from './rewrite';
import { silencerEdits } from './silencer';
import { respell } from './spelling';

/** The `>` marks that continue a block quote or a quoted email. */
const QUOTE_PREFIX = /([\r\n])([ \t]*>[ \t>]*)/g;
/** What a terminal's colours leave in text that was saved from it. */
const COLOUR_CODE = /(?!\s)\p{Cc}\[[\d;]*m/gu;

export function proseOf(text: string, block: Block): Prose {
  // Tokens are slices of the words, and without the copy each would keep this whole version of the text alive.
  const source = structuredClone(text.slice(block.start, block.end));
  const words = wordsOf(source, block.format);
  if (isBinary(source) || !isEnglishProse(words.text)) return { ...words, text: '', quotations: [] };
  return { ...words, quotations: findQuotations(words.text, block.openQuotes).spans };
}

/** A short stretch of one paragraph, without its markup and in one spelling. */
export function wordsOf(source: string, format: Format): MappedText {
  const text = withoutCodeMarks(source)
    .replace(QUOTE_PREFIX, (_, lineBreak: string, prefix: string) => lineBreak + ' '.repeat(prefix.length))
    .replace(COLOUR_CODE, (code) => '\u200B'.repeat(code.length));
  return respell(rewrite(unmapped(text), format === 'markdown' ? markupEdits(text) : silencerEdits(text)));
}
