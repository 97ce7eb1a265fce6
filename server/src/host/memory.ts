import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { once } from '../base/once';

/** Left alone, V8 lets a heap grow to four times what is in use before it collects. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=25');
}

const collector = once(() => {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc') as (options?: object) => void;
});

/** V8 collects only as it allocates, so an idle thread would keep its garbage. The time that this takes grows with what is in use. */
export function collectGarbage(): void {
  collector()();
}

/** After a plain collection, V8 keeps the emptied pages for later. This gives them back, in a tenth of a second. */
export function releaseMemory(): void {
  collector()({ type: 'major', flavor: 'last-resort' });
}
