import type { Span } from '../base/span';

/** The one span of a text outside which it is the same as an earlier version. */
export interface Change extends Span {
  /** How far the text after it has moved. */
  shift: number;
}

export function changeBetween(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  const head = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const tail = longestRun(shorter - head, (from, to) =>
    before.slice(before.length - to, before.length - from) === after.slice(after.length - to, after.length - from));
  return { start: head, end: after.length - tail, shift: after.length - before.length };
}

/** Where a span started before the change, unless that touched it. */
export function startBefore(change: Change, { start, end }: Span): number | undefined {
  if (end <= change.start) return start;
  return start >= change.end ? start - change.shift : undefined;
}

/** Bisects, since comparing slices is many times faster than comparing characters. */
function longestRun(limit: number, agrees: (from: number, to: number) => boolean): number {
  let low = 0;
  for (let high = limit; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if (agrees(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
