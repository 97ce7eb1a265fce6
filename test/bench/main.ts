import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { messageOf } from '../../server/src/base/display';
import { ENGINE_NAMES, type EngineName } from '../../server/src/engines/names';
import { type Row, tableOf } from './figures';
import { type Input, Inputs } from './inputs';
import { cast } from './sections/cast';
import { checks } from './sections/checks';
import { commands } from './sections/commands';
import { corrections } from './sections/corrections';
import { growth } from './sections/growth';
import { idle } from './sections/idle';
import { memory } from './sections/memory';
import { peers } from './sections/peers';
import { requests } from './sections/requests';
import { rewriting } from './sections/rewriting';
import { start } from './sections/start';
import { throughput } from './sections/throughput';
import { typing } from './sections/typing';
import { whole } from './sections/whole';
import { Trial } from './trial';

/** The last four share a trial's server, which `typing` edits and `memory` closes. */
const SECTIONS = {
  peers, throughput, growth, commands, start, whole, cast, corrections, checks, rewriting, idle, requests, typing, memory,
};

interface Options {
  shared: string;
  section?: string[];
  engine?: EngineName[];
  input?: string[];
  full?: boolean;
}

const program = new Command('npm run bench --')
  .description('Times the built product, and prints Markdown tables.')
  .option('--shared <folder>', 'holds documents/, corpora/litbank/ and tools/peers/', '../shared')
  .addOption(new Option('--section <names...>', 'only these tables').choices(Object.keys(SECTIONS)))
  .addOption(new Option('--engine <names...>', 'only these engines').choices(ENGINE_NAMES))
  .option('--input <names...>', 'these inputs, in place of each section\'s usual ones')
  .option('--full', 'every input in every section, and whole books with accurate: it takes hours');

async function bench(options: Options, scratch: string): Promise<void> {
  const full = options.full ?? false;
  const inputs = new Inputs(options.shared, scratch);
  const chosenInputs: Input[] = options.input?.map((name) => inputs.named(name)) ?? inputs.all;
  const tables = Object.entries(SECTIONS)
    .filter(([name]) => options.section?.includes(name) ?? true)
    .map(([name, section]) => ({ name, section, rows: [] as Row[] }));

  for (const engine of options.engine ?? ENGINE_NAMES) {
    for (const input of chosenInputs) {
      const trial = new Trial(engine, input, inputs, full);
      for (const { name, section, rows } of tables) {
        const wanted = (full || options.input || section.isUsual(trial)) && (section.isPossible?.(trial) ?? true);
        if (!wanted) continue;
        console.error(`${Math.round(process.uptime())} s: ${name}, ${engine}, ${input.name}`);
        const measured = await section.measure(trial).catch(failure);
        rows.push(...measured.map((row) => ({ Engine: `\`${engine}\``, Input: input.name, ...row })));
      }
      trial.end();
    }
  }

  console.log(`${hardware()}\n\n\`${['npm run bench --', ...process.argv.slice(2)].join(' ')}\` took ${Math.round(process.uptime())} s.`);
  for (const { section, rows } of tables) console.log(`\n## ${section.title}\n\n${tableOf(rows)}`);
}

/** One failure should not cost a long run its other figures. */
function failure(error: unknown): Row[] {
  console.error(error);
  process.exitCode = 1;
  return [{ Failed: messageOf(error).split('\n')[0] }];
}

function hardware(): string {
  return `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, Node ${process.versions.node}.`;
}

const options = program.parse().opts<Options>();
const scratch = mkdtempSync(join(tmpdir(), 'antecedent-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
bench(options, scratch).catch((error: unknown) => program.error(messageOf(error), { exitCode: 2 }));
