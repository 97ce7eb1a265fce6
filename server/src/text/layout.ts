import type { Paragraph } from './block';

/** Some paragraphs, and the start of a line before them at which reading can begin afresh. */
export interface Section {
  start: number;
  paragraphs: Paragraph[];
}

/** No section depends on text that lies more than so many sections away. */
export const REACH = 8;

/** In code units. A longer paragraph or table is a log or data, and ends with its line so that it is never read in one step. */
export const LONGEST_PARAGRAPH = 50_000;

/** How a format lays out its paragraphs. */
export interface Layout {
  /** Where the first section starts. */
  bodyStart(text: string): number;
  /**
   * The section that starts at an offset, and then the later ones, each found only when it is asked for.
   * While it is still looking for one, it may give `undefined`, so that the caller can pause.
   * @param context Where the section `REACH` before it starts, or else the first.
   */
  sections(text: string, start: number, context: number): Iterable<Section | undefined>;
}

const LINE_BREAK = /[\r\n\u2028\u2029]/g;

/** Where the line around an offset ends, before its line break. */
export function lineEnd(text: string, offset: number): number {
  LINE_BREAK.lastIndex = offset;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
}
