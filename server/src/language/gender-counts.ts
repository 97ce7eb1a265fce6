import { rowOf, type WordIndex } from '../base/word-index';

export interface GenderModel {
  keys: WordIndex;
  /** Four a key, on the scale of `packCount`. */
  counts: Uint8Array;
}

/** How often Bergsma and Lin saw a word referred to as he, she, it and they. */
export interface Counts {
  masculine: number;
  feminine: number;
  neuter: number;
  plural: number;
}

const STEPS_PER_E = 16;

/** A logarithmic scale fits a count in a byte, to within 3%. */
export function packCount(count: number): number {
  return Math.min(255, Math.round(STEPS_PER_E * Math.log1p(count)));
}

export class GenderCounts {
  constructor(private readonly model: GenderModel) {}

  ofWord(lower: string): Counts | undefined {
    const row = rowOf(this.model.keys, lower);
    if (row < 0) return undefined;
    const count = (column: number): number => Math.expm1(this.model.counts[4 * row + column] / STEPS_PER_E);
    return { masculine: count(0), feminine: count(1), neuter: count(2), plural: count(3) };
  }

  /** The counts of all the longer names that begin with this word. */
  ofFirstName(lower: string): Counts | undefined {
    return this.ofWord(`${lower} !`);
  }
}

/** A small number that sums the counts up for a learner: which is largest, by how much, and on how much evidence. */
export function profileOf(counts: Counts | undefined): number {
  if (!counts) return 0;
  const all = [counts.masculine, counts.feminine, counts.neuter, counts.plural];
  const largest = Math.max(...all);
  const total = all.reduce((sum, count) => sum + count);
  return 1 + 4 * all.indexOf(largest) + (largest > 0.7 * total ? 2 : 0) + (total > 40 ? 1 : 0);
}
