import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Left alone, V8 lets a heap grow to four times what is in use before it collects. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=25');
}

/** V8 collects only as it allocates, so an idle process would keep its garbage. The time that this takes grows with what is in use. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  // The second collection hands back the pages that the first one emptied.
  runInNewContext('gc(); gc();');
}
