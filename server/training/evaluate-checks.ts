import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Analysis } from '../src/analysis/analysis';
import { NO_PAUSE } from '../src/analysis/pause';
import type { EngineName } from '../src/engines/names';
import { check } from '../src/features/checks/check';
import { resolverFor } from '../src/host/models';
import type { PresetName, RuleName } from '../src/project/check-names';
import { corporaFolder } from './corpora/option';
import { runEvaluation } from './evaluation';
import { percent } from './step';

/** A sentence with one pronoun marked, and whether its readers found that ambiguous or disagreed about it. */
interface Requirement {
  text: string;
  pronoun: number;
  ambiguous: boolean;
}

/** The rules that count in each row. `any-pronoun` has its own, since it would hide what the others find. */
const ROWS: Record<string, [PresetName, RegExp]> = {
  technical: ['technical', /./],
  'requirements, without any-pronoun': ['requirements', /^(?!any-pronoun)/],
  requirements: ['requirements', /./],
};

function readReqEval(split: string): Requirement[] {
  const lines = readFileSync(join(corporaFolder(), 'reqeval', `${split}.tsv`), 'utf8').trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [, marked, label] = line.split('\t');
    return { text: marked.replace(/<\/?referential[^>]*>/g, ''), pronoun: marked.indexOf('<referential'), ambiguous: label.trim() === 'NOCUOUS' };
  });
}

function scoresOf(requirements: Requirement[], flags: boolean[]): Record<string, number> {
  const flagged = requirements.filter((_, index) => flags[index]);
  const right = flagged.filter(({ ambiguous }) => ambiguous).length;
  const wanted = requirements.filter(({ ambiguous }) => ambiguous).length;
  return { flagged: flagged.length, precision: percent(right, flagged.length), recall: percent(right, wanted) };
}

async function rulesAgainst({ text, pronoun }: Requirement, preset: PresetName, engine: EngineName): Promise<RuleName[]> {
  const { final } = new Analysis(resolverFor(engine)).update(text, 'plaintext');
  return (await check(final, { preset, levels: {} }, NO_PAUSE)).filter(({ start }) => start === pronoun).map(({ rule }) => rule);
}

async function evaluate({ split, engine }: { split: string; engine: EngineName }): Promise<void> {
  const requirements = readReqEval(split);
  const table = { 'flagging everything': scoresOf(requirements, requirements.map(() => true)) };
  for (const [row, [preset, counted]] of Object.entries(ROWS)) {
    const flags: boolean[] = [];
    for (const requirement of requirements) {
      flags.push((await rulesAgainst(requirement, preset, engine)).some((rule) => counted.test(rule)));
    }
    Object.assign(table, { [row]: scoresOf(requirements, flags) });
  }
  console.table(table);
}

runEvaluation('checks', 'ReqEval', ['training', 'test'], evaluate);
