import { antecedentOf } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import type { Span } from '../base/span';

/** The antecedent of the mention at an offset. */
export async function definition(readings: Readings, offset: number, pause: Pause): Promise<Span | undefined> {
  const finding = await readings.find(offset, pause);
  return finding && antecedentOf(finding.occurrence);
}
