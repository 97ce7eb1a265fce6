import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Pause } from '../analysis/pause';

/** In milliseconds. A slice ends with the first step that finishes after this time. */
const URGENT_SLICE = 8;
const SHORT_SLICE = 1;

/** A message takes several turns of the event loop to come in or go out, so other work rests until there has been none for this long. */
const QUIET = 3;

/** Lest a stream of requests starve it. */
const LONGEST_REST = 30;

const REPORT_INTERVAL = 250;

export type Work<Result> = (pause: Pause) => Promise<Result>;

/** Shares the one thread out in slices, and to urgent work first. Aborted work rejects at once, and stops at its next pause. */
export class Scheduler {
  private urgentTasks = 0;
  private lastMessage = -Infinity;

  private readonly urgentTurn = inRotation(async () => {
    this.noteMessage();
    await nextTurn();
  });

  private readonly slowTurn = inRotation(() => this.giveWay(() => false));
  private readonly backgroundTurn = inRotation(() => this.giveWay(() => this.urgentTasks > 0));

  noteMessage(): void {
    this.lastMessage = performance.now();
  }

  async urgently<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
    this.urgentTasks++;
    try {
      return await inSlices(work, signal, URGENT_SLICE, this.urgentTurn);
    } finally {
      this.urgentTasks--;
      this.noteMessage();
    }
  }

  /** It gives way to urgent work, except while that is waiting for the language model. */
  slowly<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
    return inSlices(work, signal, SHORT_SLICE, this.slowTurn);
  }

  /** It stands still until urgent work is done, and so leaves that the language model and the other cores too. */
  inBackground<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
    return inSlices(work, signal, SHORT_SLICE, this.backgroundTurn);
  }

  private async giveWay(isHeldUp: () => boolean): Promise<void> {
    const latest = performance.now() + LONGEST_REST;
    await nextTurn();
    while (isHeldUp() || performance.now() < Math.min(this.lastMessage + QUIET, latest)) await sleep(QUIET);
  }
}

/** Each caller waits after the one before it. */
function inRotation(wait: () => Promise<void>): () => Promise<void> {
  let queue = Promise.resolve();
  return () => (queue = queue.then(wait));
}

function inSlices<Result>(work: Work<Result>, signal: AbortSignal, slice: number, awaitTurn: () => Promise<void>): Promise<Result> {
  let deadline = performance.now() + slice;
  let resting: Promise<void> | undefined;
  const pause: Pause = () => {
    signal.throwIfAborted();
    if (performance.now() < deadline) return undefined;
    // Strands of one task rest together, and share the next slice.
    return (resting ??= awaitTurn().then(() => {
      resting = undefined;
      signal.throwIfAborted();
      deadline = performance.now() + slice;
    }));
  };
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    work(pause).then(resolve, reject);
  });
}

/** A pause that also reports progress, a few times a second. */
export function reporting(pause: Pause, report: () => void): Pause {
  let reported = performance.now();
  return async () => {
    await pause();
    if (performance.now() - reported < REPORT_INTERVAL) return;
    reported = performance.now();
    report();
  };
}
