import { bisect } from './bisect';
import type { Span } from './span';

export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function cached<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const value = cache.get(key) ?? compute(key);
  cache.set(key, value);
  return value;
}

/** The first of the items with the highest score. There must be at least one. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let winner = items[0];
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}

/** How often each value occurs. */
export function tally<Value>(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Among spans in the order of their starts, the index of the last one that starts at or before an offset, or -1. */
export function lastStartingBy(spans: readonly Span[], offset: number): number {
  return bisect(spans.length, (index) => spans[index].start <= offset) - 1;
}

/** How many items two sequences of these lengths share at their starts, and then at their ends. */
export function sharedEnds(one: number, other: number, same: (a: number, b: number) => boolean): { before: number; after: number } {
  const shorter = Math.min(one, other);
  let before = 0;
  let after = 0;
  while (before < shorter && same(before, before)) before++;
  while (before + after < shorter && same(one - 1 - after, other - 1 - after)) after++;
  return { before, after };
}
