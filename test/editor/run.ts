import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { ROOT } from '../../scripts/paths';
import { CODE_SERVER } from './code-server';
import { createSandbox } from './sandbox';

const SUITE = join(ROOT, '.cache', 'editor-tests');

/** Undefined leaves it to @vscode/test-electron, which downloads VS Code. */
function editorExecutable(): string | undefined {
  return process.env.VSCODE ?? (which.sync(CODE_SERVER, { nothrow: true }) ? join(__dirname, 'code-server-shim.ts') : undefined);
}

async function main(): Promise<void> {
  const { extension, workspace, profile } = createSandbox();
  rmSync(SUITE, { recursive: true, force: true });
  await build({ entryPoints: ['test/editor/suite/*.ts'], outdir: SUITE, bundle: true, platform: 'node', packages: 'external' });
  const results = join(profile, 'results.json');
  await runTests({
    vscodeExecutablePath: editorExecutable(),
    extensionDevelopmentPath: extension,
    extensionTestsPath: join(SUITE, 'index.js'),
    extensionTestsEnv: { RESULTS_FILE: results },
    launchArgs: [workspace, `--user-data-dir=${profile}`],
  });
  // An extension host that is killed reports success, so only the count is believed.
  if (!existsSync(results)) throw new Error('The editor ended before its tests did');
  const { passes, failures } = JSON.parse(readFileSync(results, 'utf8'));
  console.log(`${passes} passed, ${failures} failed`);
  if (passes && !failures) process.exitCode = 0;
}

// Node ends with success if it runs out of work while a promise is pending.
process.exitCode = 1;
void main();
