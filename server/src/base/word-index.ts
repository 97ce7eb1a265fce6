import { bisect } from './bisect';
import { hashText } from './hash';

/** A set of strings, stored as their sorted hashes so that it needs no parsing when it loads. */
export type WordIndex = Int32Array;

/** The word's row in the tables that go with this index, or -1. */
export function rowOf(index: WordIndex, word: string): number {
  const hash = hashText(word);
  const row = bisect(index.length, (other) => index[other] < hash);
  return index[row] === hash ? row : -1;
}

/** Builds an index, and puts the values in the order of its rows. */
export function indexWords<T>(entries: Map<string, T>): { index: WordIndex; values: T[] } {
  const rows = [...entries].map(([word, value]) => ({ hash: hashText(word), value })).sort((a, b) => a.hash - b.hash);
  return { index: Int32Array.from(rows, (row) => row.hash), values: rows.map((row) => row.value) };
}
