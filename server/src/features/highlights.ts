import { type Chain, inSource, type Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import type { Span } from '../base/span';

/** In characters: how far past the cursor a chain is shown until the whole document is known. */
const SCREENFUL = 4000;

/** The mention at an offset, with as much of its chain as can be had without waiting. */
export async function glanceAt(readings: Readings, offset: number, pause: Pause): Promise<Occurrence | undefined> {
  const sketch = await readings.sketch(pause, offset);
  return (await sketch.find(offset, pause, SCREENFUL))?.occurrence;
}

export async function highlights(readings: Readings, offset: number, pause: Pause): Promise<Span[] | undefined> {
  const occurrence = await glanceAt(readings, offset, pause);
  return occurrence && coresOf(occurrence.chain);
}

/** An editor asks for no new highlights while the cursor stays inside one, so they leave out nested mentions. */
export function coresOf(chain: Chain): Span[] {
  return chain.occurrences.map((occurrence) => inSource(occurrence, occurrence.mention.core));
}
