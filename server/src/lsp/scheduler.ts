import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Pause } from '../analysis/pause';

/** In milliseconds. A slice ends with the first step that finishes after this time. */
const SLICE = 8;

/** Background work rests between slices, because a message takes several turns of the event loop to come in and go out. */
const REST = 2;

type Work<Result> = (pause: Pause) => Promise<Result>;

/** Shares the one thread out in slices, and to urgent work first. `check` runs before each slice, and throws to cancel. */
export class Scheduler {
  private urgentTasks = 0;
  /** Whether an answer may still be on its way out. It delays one slice only, so that a stream of requests starves nothing. */
  private answering = false;
  private urgentQueue = Promise.resolve();
  private backgroundQueue = Promise.resolve();

  async urgently<Result>(work: Work<Result>, check: () => void): Promise<Result> {
    this.urgentTasks++;
    try {
      return await work(slicing(check, () => (this.urgentQueue = this.urgentQueue.then(() => nextTurn()))));
    } finally {
      this.urgentTasks--;
      this.answering = true;
    }
  }

  async inBackground<Result>(work: Work<Result>, check: () => void): Promise<Result> {
    const awaitTurn = (): Promise<void> => (this.backgroundQueue = this.backgroundQueue.then(() => this.rest()));
    await awaitTurn();
    check();
    return work(slicing(check, awaitTurn));
  }

  private async rest(): Promise<void> {
    await nextTurn();
    do await sleep(REST);
    while (this.urgentTasks > 0);
    if (this.answering) await sleep(REST);
    this.answering = false;
  }
}

function slicing(check: () => void, awaitTurn: () => Promise<void>): Pause {
  let deadline = performance.now() + SLICE;
  return () => {
    if (performance.now() < deadline) return undefined;
    return awaitTurn().then(() => {
      check();
      deadline = performance.now() + SLICE;
    });
  };
}
