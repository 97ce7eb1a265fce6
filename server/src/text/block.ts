import type { Span } from '../base/span';

export const FORMATS = ['plaintext', 'markdown'] as const;

export type Format = typeof FORMATS[number];

export type BlockKind = 'paragraph' | 'heading' | 'item' | 'cell';

/** A stretch of the source that ends a sentence, without the list, heading or table marks around it. */
export interface Paragraph extends Span {
  kind: BlockKind;
}

/** A paragraph, or a part of a long one: the unit of work and of caching. Its span is in the source file. */
export interface Block extends Paragraph {
  format: Format;
  opensParagraph: boolean;
  /** The quotation marks that earlier blocks of the paragraph left open, the outermost first. */
  openQuotes: string;
  /** All that the block's prose depends on. Blocks with equal keys read alike, wherever they stand. */
  key: string;
}

/** In prose, these two noncharacters enclose inline code, which is one opaque name. */
export const CODE_START = '\uFDD0';
export const CODE_END = '\uFDD1';
export const INLINE_CODE = new RegExp(`${CODE_START}[^${CODE_END}]*${CODE_END}`, 'gu');

/** A block's words, without markup and in one spelling. Empty if the block is not English prose. */
export interface Prose {
  /** Composed (NFC), with single spaces, no line breaks, straight quotes, an unspaced `—` for a dash and `...` for an ellipsis. */
  text: string;
  /** The outermost quotations in `text`, marks included, in order. One may begin before the block or end after it. */
  quotations: Span[];
  /** Where a span of `text` lies in the source, counted from the block's start. */
  toSource(span: Span): Span;
}
