#!/usr/bin/env tsx
// Takes the place of VS Code's executable for @vscode/test-electron, and runs the same tests in code-server.
import { parseArgs } from 'node:util';
import { withWorkbench } from './code-server';

const TIMEOUT_MILLISECONDS = 5 * 60_000;

const { values, positionals: [folder] } = parseArgs({ strict: false });
const { 'user-data-dir': profile, extensionDevelopmentPath, extensionTestsPath } = values as Record<string, string>;

void withWorkbench(profile, {}, async ({ page, open }) => {
  await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => console.log(...args));
  await page.addInitScript('window.codeAutomationExit = (code) => { window.exit = { code }; }');
  await open(folder, { extensionDevelopmentPath, extensionTestsPath });
  await page.waitForFunction('window.exit', undefined, { timeout: TIMEOUT_MILLISECONDS, polling: 200 });
  process.exitCode = await page.evaluate<number>('window.exit.code');
});
