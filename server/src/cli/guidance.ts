import { placeCorrection } from '../analysis/guide';
import { STANDARD_INPUT } from '../host/files';
import { projectAbove } from '../host/project';
import { type Guidance, guidanceFor } from '../project/format';
import { PROJECT_FILE } from '../project/name';
import { QuoteFinder } from '../project/quote-finder';
import { warn } from './terminal';

/** What the nearest antecedent.json says of a file with this text. Its stale corrections are listed on standard error. */
export async function guidanceOnDisk(file: string, text: string): Promise<Guidance> {
  const found = file === STANDARD_INPUT ? undefined : await projectAbove(file);
  const guidance = found ? guidanceFor(found.project, found.path) : {};
  const finder = new QuoteFinder(text);
  for (const correction of guidance.corrections ?? []) {
    if (placeCorrection(finder, correction).length === 0) warn(`${file}: a correction in ${PROJECT_FILE} is stale: ${correction.mention}`);
  }
  return guidance;
}
