// It is JavaScript so that plain Node runs it: tsx would slow the library's loading down.
import { readFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { argv, stderr } from 'node:process';
import { resolve } from 'antecedent';

const [engine, format, file, sentence] = argv.slice(2);
await resolve(sentence, { engine });
const start = performance.now();
await resolve(readFileSync(file, 'utf8'), { engine, format });
stderr.write(String((performance.now() - start) / 1000));
