import { spawnSync } from 'cross-spawn';
import { relative } from 'node:path';
import which from 'which';
import { COMMAND, ROOT, SAMPLE } from './paths';

function run(command: string, args: string[]): void {
  const { status } = spawnSync(command, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

run(process.execPath, [COMMAND, 'resolve', relative('.', SAMPLE)]);

const code = which.sync('code', { nothrow: true });
if (code) {
  console.log('\nOpening the sample in VS Code. Hover a pronoun, or press F12 on one.');
  run(code, ['--new-window', `--extensionDevelopmentPath=${ROOT}`, SAMPLE]);
} else {
  console.log('\nTo see this in VS Code, put its `code` command on the PATH, or run `npm run package -- current` and install the .vsix from release/.');
}
