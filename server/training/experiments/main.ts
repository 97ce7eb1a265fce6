import { Argument, program } from 'commander';
import { readAligned } from '../aligned';
import { CORPORA_OPTION, corporaFolder } from '../corpora/option';
import { memoised } from '../../src/base/memo';
import type { Split } from '../step';
import { tablesOf } from './tables';

/** With every table after it, the output is docs/paper-tables.md. */
const PREFACE = `# The papers' tables

\`npm run --silent experiments -- --corpora FOLDER > docs/paper-tables.md\` writes this page.
[papers.md](papers.md) gives the method, and sums up which claims hold.`;

const tables = tablesOf(memoised((split: Split) => {
  console.error(`  parsing the ${split} split`);
  return readAligned(corporaFolder(), split);
}));

function run(chosen: string[]): void {
  const names = chosen.length ? chosen : Object.keys(tables);
  console.log(PREFACE);
  names.forEach((name, index) => {
    console.error(`[${index + 1}/${names.length}] ${name}`);
    console.log(`\n${tables[name]().join('\n\n')}`);
  });
  const { user, system } = process.cpuUsage();
  console.error(`Done in ${Math.round((user + system) / 1e6)} s of CPU time`);
}

program
  .name('npm run experiments --')
  .description('Trains the papers\' systems, and prints their tables in Markdown.')
  .addArgument(new Argument('[tables...]', 'the tables to print (default: all)').choices(Object.keys(tables)))
  .addOption(CORPORA_OPTION)
  .action(run)
  .parse();
