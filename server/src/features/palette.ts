// The client bundles this file.
import { hashText } from '../base/hash';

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
  const taken = new Set<number>();
  return names.map((name) => {
    const leading = taken.size < COLOUR_COUNT;
    let index = (hashText(name) >>> 0) % COLOUR_COUNT;
    while (leading && taken.has(index)) index = (index + 1) % COLOUR_COUNT;
    taken.add(index);
    return { colour: index + 1, leading };
  });
}
