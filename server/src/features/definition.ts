import { antecedentOf } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Reading } from '../analysis/reading';
import type { Span } from '../base/span';

/** The antecedent of the mention at an offset. */
export async function definition(reading: Reading, offset: number, pause: Pause): Promise<Span | undefined> {
  const finding = await reading.find(offset, pause);
  return finding && antecedentOf(finding.occurrence);
}
