import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { RESOLVE_FORMATS } from '../../../server/src/cli/options';
import type { EngineName } from '../../../server/src/engines/names';
import { figure } from '../figures';
import { ANTECEDENT, resolveCommand, run, secondsInLibrary } from '../programs';
import type { Section, Trial } from '../trial';

export const commands: Section = {
  title: 'Subcommands and the library, in milliseconds',
  isUsual: (trial) => trial.on('page'),
  isPossible: (trial) => trial.canReadWhole,
  async measure(trial) {
    const { engine, input, inputs } = trial;
    const [key, response] = [conllBy('maxent', trial), conllBy(engine, trial)];
    const seconds: [string, number][] = [
      ...RESOLVE_FORMATS.map((format): [string, number] => [`\`resolve\` to ${format}`, run(resolveCommand(engine, input, format)).seconds]),
      ['`score`', run([...ANTECEDENT, 'score', key, response]).seconds],
      ['`lsp` to initialised', await trial.withFreshServer(async ({ launched }) => (performance.now() - launched) / 1000)],
      ['`--version`', run([...ANTECEDENT, '--version']).seconds],
      ['Library, loaded, on one core', secondsInLibrary(engine, input, inputs.sentence)],
    ];
    return [Object.fromEntries(seconds.map(([column, time]) => [column, figure(1000 * time)]))];
  },
};

function conllBy(engine: EngineName, { input, inputs }: Trial): string {
  const file = join(inputs.scratch, `${engine}.conll`);
  const output = openSync(file, 'w');
  run(resolveCommand(engine, input, 'conll'), output);
  closeSync(output);
  return file;
}
