// The client bundles this file.
import { hashText } from '../../base/hash';

export const COLOUR_COUNT = 10;

/** How a chain is marked. There are more chains than colours, so only the leading ones are filled in, and the rest underlined. */
export interface Paint {
  /** From 1. */
  colour: number;
  leading: boolean;
}

/**
 * The leading names get a colour each. A name picks its own unless that is taken, so it seldom changes with an edit, or from file to file.
 * @param names The most important first.
 */
export function paintsFor(names: readonly string[]): Paint[] {
  const paints = names.map((name, index) => ({ colour: (hashText(name) >>> 0) % COLOUR_COUNT + 1, leading: index < COLOUR_COUNT }));
  const taken = new Set<number>();
  // By the alphabet, lest two swap colours whenever one overtakes the other.
  for (const [index] of [...names.slice(0, COLOUR_COUNT).entries()].sort(([, a], [, b]) => Number(a > b) - Number(a < b))) {
    const paint = paints[index];
    while (taken.has(paint.colour)) paint.colour = paint.colour % COLOUR_COUNT + 1;
    taken.add(paint.colour);
  }
  return paints;
}
