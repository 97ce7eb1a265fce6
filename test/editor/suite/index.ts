import Mocha from 'mocha';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** It needs a window in which no prose has been opened. */
const FIRST = 'server.test.js';

/** VS Code calls this in its extension host. */
export function run(): Promise<void> {
  const mocha = new Mocha({ ui: 'tdd', timeout: 60_000, slow: Infinity });
  const others = readdirSync(__dirname).filter((file) => file.endsWith('.test.js') && file !== FIRST);
  for (const file of [FIRST, ...others]) mocha.addFile(join(__dirname, file));
  return new Promise((resolve) => {
    const runner = mocha.run(() => {
      writeFileSync(process.env.RESULTS_FILE!, JSON.stringify(runner.stats));
      resolve();
    });
  });
}
