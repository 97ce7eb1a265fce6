import { mix } from '../src/base/hash';

export const SEED = 1;

/** Repeatable numbers from 0 up to 1. */
export function seededRandom(seed = SEED): () => number {
  let count = 0;
  return () => (mix(mix(seed, count++), seed) >>> 0) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items.map((item) => ({ item, key: random() })).sort((a, b) => a.key - b.key).map(({ item }) => item);
}
