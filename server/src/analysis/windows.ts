import type { Passage } from '../classes/types';
import type { Encode } from '../engines/engine';
import { VECTOR } from '../engines/ranker/network';
import { windowText } from '../engines/ranker/window-text';

/** Blocks that the language model reads together, and those that come just before them. */
export interface Window {
  context: Passage[];
  passages: Passage[];
}

function countMentions(passages: Passage[]): number {
  return passages.reduce((count, { mentions }) => count + mentions.length, 0);
}

async function vectorsOf({ context, passages }: Window, encode: Encode): Promise<Float32Array[]> {
  if (countMentions(passages) === 0) return [];
  const all = await encode(windowText(context, passages));
  return Array.from({ length: all.length / VECTOR }, (_, mention) => all.subarray(mention * VECTOR, (mention + 1) * VECTOR));
}

/**
 * The vectors of the last mentions up to the end of a block: those of its window, with its context,
 * and the rest of the window before.
 * @param position Of the block in its window.
 */
export async function vectorsUpTo(position: number, window: Window, previous: Window, encode: Encode): Promise<Float32Array[]> {
  const earlier = await vectorsOf(previous, encode);
  const current = await vectorsOf(window, encode);
  const inContext = current.length - countMentions(window.passages);
  return [
    ...earlier.slice(earlier.length - countMentions(previous.passages), Math.max(0, earlier.length - inContext)),
    ...current.slice(0, inContext + countMentions(window.passages.slice(0, position + 1))),
  ];
}
