import { best } from '../base/collections';
import type { Span } from '../base/span';
import type { Mention } from '../language/types';
import type { Correction, Guidance } from '../project/format';
import { QuoteFinder } from '../project/quote-finder';
import { isQuote } from '../project/quotes';
import { Declarations } from './declarations';

/** A correction at its place in the source file. */
interface PlacedCorrection extends Span {
  written: Correction;
  /** Where the mention that it refers to stands, if that is quoted. */
  target?: Span;
}

/** Where a correction applies. It is stale if that is nowhere. */
export function placeCorrection(finder: QuoteFinder, written: Correction): PlacedCorrection[] {
  const spans = finder.find(written.mention);
  if (written.refersTo === null || !isQuote(written.refersTo)) return spans.map((span) => ({ ...span, written }));
  const targets = finder.find(written.refersTo);
  if (targets.length === 0) return [];
  return spans.map((span) => ({ ...span, written, target: best(targets, ({ start }) => -Math.abs(start - span.start)) }));
}

/** Which of a block's mentions some words stand for: the outermost with its core among them; -1 if there is none. */
export function mentionAt(mentions: readonly Mention[], blockStart: number, { start, end }: Span): number {
  return mentions.findIndex(({ core }) => blockStart + core.start < end && start < blockStart + core.end);
}

/** What the writer has said of one version of a text. */
export class Guide {
  readonly declarations: Declarations;
  readonly narrator: string | undefined;
  /** In the order in which they were written. */
  private readonly corrections: PlacedCorrection[] = [];
  private readonly finder: QuoteFinder;
  private readonly unplaced: Correction[];

  constructor(readonly text: string, readonly guidance: Guidance, earlier?: Guide) {
    this.finder = new QuoteFinder(text, earlier?.finder);
    this.declarations = new Declarations(guidance.characters ?? []);
    this.narrator = guidance.narrator;
    this.unplaced = guidance.corrections?.toReversed() ?? [];
  }

  /** Whether an engine may have to read anything differently. */
  get steers(): boolean {
    return this.corrections.length > 0 || this.declarations.all.length > 0;
  }

  /** Finds the next correction's place, and tells whether there was one. Call it until there is none. */
  step(): boolean {
    const next = this.unplaced.pop();
    if (next) for (const placed of placeCorrection(this.finder, next)) this.corrections.push(placed);
    return next !== undefined;
  }

  /** By the index of each of a block's mentions that has one, its correction. Of several, the last counts. */
  correctionsIn(mentions: readonly Mention[], blockStart: number): Map<number, PlacedCorrection> {
    const found = new Map<number, PlacedCorrection>();
    if (this.corrections.length === 0) return found;
    const blockEnd = blockStart + Math.max(...mentions.map(({ end }) => end));
    for (const correction of this.corrections) {
      const index = correction.end > blockStart && correction.start < blockEnd ? mentionAt(mentions, blockStart, correction) : -1;
      if (index >= 0) found.set(index, correction);
    }
    return found;
  }
}

export const NO_GUIDE = new Guide('', {});
