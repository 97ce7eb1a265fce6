import { isPhrase, type Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';

/** The mention at an offset, with its chain in the whole document. In a long one that is provisional. */
export async function referentAt(readings: Readings, offset: number, pause: Pause): Promise<Occurrence | undefined> {
  return (await readings.withinReach(offset).findInWhole(offset, pause))?.occurrence;
}

/** An entity's declaration is its first phrase, which introduces it. */
export function references<Place extends { occurrence: Occurrence }>(places: Place[], includeDeclaration: boolean): Place[] {
  const declaration = places.find(({ occurrence }) => isPhrase(occurrence));
  return places.filter((place) => includeDeclaration || place !== declaration);
}
