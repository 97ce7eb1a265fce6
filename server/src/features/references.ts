import { isPhrase } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import type { Span } from '../base/span';

/** Every mention of the chain at an offset. Its declaration is the first phrase, which introduces the entity. */
export async function references(
  readings: Readings, offset: number, includeDeclaration: boolean, pause: Pause,
): Promise<Span[] | undefined> {
  const occurrences = (await readings.withinReach(offset).findInWhole(offset, pause))?.occurrence.chain.occurrences;
  const declaration = occurrences?.find(isPhrase);
  return occurrences?.filter((occurrence) => includeDeclaration || occurrence !== declaration);
}
