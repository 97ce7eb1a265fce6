import { type Chain, inSource } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Reading } from '../analysis/reading';
import type { Span } from '../base/span';

/** In characters: how far past the cursor a chain is shown until the whole document is known. */
export const SCREENFUL = 4000;

export async function highlights(reading: Reading, offset: number, pause: Pause): Promise<Span[] | undefined> {
  const finding = await reading.find(offset, pause, SCREENFUL);
  return finding && coresOf(finding.occurrence.chain);
}

/** An editor asks for no new highlights while the cursor stays inside one, so they leave out nested mentions. */
export function coresOf(chain: Chain): Span[] {
  return chain.occurrences.map((occurrence) => inSource(occurrence, occurrence.mention.core));
}
