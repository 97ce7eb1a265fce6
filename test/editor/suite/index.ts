import Mocha from 'mocha';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The first file needs a window in which no prose has been opened. */
const FILES = ['server.test.js', 'features.test.js', 'pins.test.js', 'cast.test.js', 'corrections.test.js', 'checks.test.js', 'export.test.js', 'settings.test.js', 'package.test.js'];

/** VS Code calls this in its extension host. */
export function run(): Promise<void> {
  const mocha = new Mocha({ ui: 'tdd', timeout: 60_000, slow: Infinity });
  for (const file of FILES) mocha.addFile(join(__dirname, file));
  return new Promise((resolve) => {
    const runner = mocha.run(() => {
      writeFileSync(process.env.RESULTS_FILE!, JSON.stringify(runner.stats));
      resolve();
    });
  });
}
