import { Analysis } from '../../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import type { EngineName } from '../../../server/src/engines/names';
import { check, type Problem } from '../../../server/src/features/checks/check';
import { resolverFor } from '../../../server/src/host/models';
import type { Policy } from '../../../server/src/project/checks';
import type { Guidance } from '../../../server/src/project/format';
import type { Format } from '../../../server/src/text/block';
import { type Edit, rewrite, unmapped } from '../../../server/src/text/rewrite';

export interface Setting extends Partial<Policy> {
  format?: Format;
  engine?: EngineName;
  guidance?: Guidance;
}

export function problemsIn(text: string, { preset = 'technical', levels = {}, format = 'markdown', engine = 'fast', guidance }: Setting = {}): Promise<Problem[]> {
  return check(new Analysis(resolverFor(engine)).update(text, format, guidance).final, { preset, levels }, NO_PAUSE);
}

export function edited(text: string, edits: Edit[]): string {
  return rewrite(unmapped(text), edits).text;
}

/** Without the «guillemets» that mark a finding. Square brackets would be Markdown. */
export function unmarked(marked: string): string {
  return marked.replace(/[«»]/g, '');
}
