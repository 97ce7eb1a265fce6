// Writes a .vsix to release/ for each target that is named, or for all. `current` names this machine's.
import { createVSIX } from '@vscode/vsce';
import { Argument, program } from 'commander';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { extensionPage } from './readme';
import { nativeFiles } from './runtimes';
import { CURRENT_TARGET, TARGETS, UNIVERSAL, vsixOf } from './targets';

const MOST_MEGABYTES = 160;
const README = '.cache/README.md';
const IGNORE_FILE = '.cache/.vscodeignore';

async function pack(target: string): Promise<void> {
  const native = target !== UNIVERSAL;
  const packagePath = vsixOf(target);
  for (const file of [packagePath, README]) mkdirSync(dirname(file), { recursive: true });
  writeFileSync(README, extensionPage());
  const included = native ? nativeFiles(target).map((file) => `!dist/${file}`) : [];
  writeFileSync(IGNORE_FILE, [readFileSync('.vscodeignore', 'utf8'), ...included].join('\n'));
  await createVSIX({
    packagePath,
    target: native ? target : undefined,
    ignoreFile: IGNORE_FILE,
    readmePath: README,
    // Every library is bundled into dist/.
    dependencies: false,
    followSymlinks: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  if (statSync(packagePath).size > MOST_MEGABYTES * 1e6) throw new Error(`${packagePath} is larger than ${MOST_MEGABYTES} MB`);
}

void program
  .addArgument(new Argument('[targets...]').choices(['current', ...TARGETS]).default(TARGETS))
  .action(async (targets: string[]) => {
    for (const target of targets) await pack(target === 'current' ? CURRENT_TARGET : target);
  })
  .parseAsync();
