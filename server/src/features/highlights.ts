import { inSource, type Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Finding } from '../analysis/reading';
import type { Readings } from '../analysis/readings';
import type { Span } from '../base/span';

/** In characters: how far past the cursor a chain is shown until the whole document is known. */
const SCREENFUL = 4000;

/** The mention at an offset, with as much of its chain as can be had without waiting. */
export function glanceAt(readings: Readings, offset: number, pause: Pause): Promise<Finding | undefined> {
  return readings.sketch(offset).find(offset, pause, SCREENFUL);
}

export async function highlights(readings: Readings, offset: number, pause: Pause): Promise<Span[] | undefined> {
  const finding = await glanceAt(readings, offset, pause);
  if (!finding) return undefined;
  const { occurrence, chains: { occurrences }, whole } = finding;
  const near = occurrence.chain.occurrences;
  const all = whole ? [] : readings.fullestChainOf(occurrence).occurrences;
  const [from, to] = [near[0].start, occurrences[occurrences.length - 1].start];
  return coresOf({ occurrences: all.filter(({ start }) => start < from).concat(near, all.filter(({ start }) => start > to)) });
}

/** An editor asks for no new highlights while the cursor stays inside one, so they leave out nested mentions. */
export function coresOf({ occurrences }: { occurrences: Occurrence[] }): Span[] {
  return occurrences.map((occurrence) => inSource(occurrence, occurrence.mention.core));
}
