// Times the built command from raw text to chains, start-up included: npm run bench:command -- FILE [ENGINE...]
// It is bundled like the product, since tsx slows every closure down.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { ENGINE_NAMES } from '../../server/src/engines/names';
import { formatOf } from '../../server/src/host/files';
import { loadLanguage } from '../../server/src/host/language-models';
import { readBlocks } from '../../server/src/text/blocks';
import { proseOf } from '../../server/src/text/prose';

function main(file: string, engines: readonly string[]): void {
  const text = readFileSync(file, 'utf8');
  const words = text.trim().split(/\s+/).length;
  const time = (what: string, work: () => void) => {
    const start = performance.now();
    work();
    const seconds = (performance.now() - start) / 1000;
    console.log(what.padEnd(16), `${seconds.toFixed(1)} s, ${Math.round(words / seconds)} words a second`);
  };
  time('Language layer', () => readBlocks(text, formatOf(file)).forEach((block) => loadLanguage().parse(block, proseOf(text, block))));
  for (const engine of engines) {
    const command = [join(ROOT, 'dist', 'cli.js'), 'resolve', '--engine', engine, '--threads', '1', '--format', 'json', file];
    time(engine, () => execFileSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'inherit'] }));
  }
}

const [file, ...engines] = process.argv.slice(2);
if (file) {
  main(file, engines.length ? engines : ENGINE_NAMES);
} else {
  console.error('Usage: npm run bench:command -- FILE [ENGINE...]');
  process.exitCode = 2;
}
