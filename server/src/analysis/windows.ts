import type { Passage } from '../classes/types';
import type { Encode } from '../engines/engine';
import { VECTOR } from '../engines/ranker/network';
import { windowText } from '../engines/ranker/window-text';
import type { Pause } from './pause';

/** Blocks that the language model reads together, and those that come just before them. */
export interface Window {
  context: Passage[];
  passages: Passage[];
}

function countMentions(passages: Passage[]): number {
  return passages.reduce((count, { mentions }) => count + mentions.length, 0);
}

async function vectorsOf({ context, passages }: Window, encode: Encode, pause: Pause): Promise<Float32Array[]> {
  if (countMentions(passages) === 0) return [];
  await pause();
  const all = await encode(windowText(context, passages));
  return Array.from({ length: all.length / VECTOR }, (_, mention) => all.subarray(mention * VECTOR, (mention + 1) * VECTOR));
}

/**
 * The vectors of the last mentions up to the end of a block: those of its window, with its context,
 * and the rest of the window before.
 * @param position Of the block in its window.
 */
export async function vectorsUpTo(
  position: number, window: Window, previous: Window, encode: Encode, pause: Pause,
): Promise<Float32Array[]> {
  const earlier = await vectorsOf(previous, encode, pause);
  const current = await vectorsOf(window, encode, pause);
  const inContext = current.length - countMentions(window.passages);
  return [
    ...earlier.slice(earlier.length - countMentions(previous.passages), Math.max(0, earlier.length - inContext)),
    ...current.slice(0, inContext + countMentions(window.passages.slice(0, position + 1))),
  ];
}

/**
 * Reads so many windows at a time, for `encode` to remember.
 * None is handed over before a thread is free for it, so work that is cancelled or gives way leaves no queue behind.
 */
export async function readSideBySide(windows: AsyncGenerator<Window>, width: number, encode: Encode, pause: Pause): Promise<void> {
  await Promise.all(Array.from({ length: width }, async () => {
    for await (const window of windows) await vectorsOf(window, encode, pause);
  }));
}
