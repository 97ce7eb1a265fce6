import { setTimeout as sleep } from 'node:timers/promises';
import type { Scheduler, Work } from './scheduler';

/** Background work that starts after a delay, and of which only one run is planned or under way. */
export class Chore {
  private run: AbortController | undefined;

  /** @param delay In milliseconds. */
  constructor(
    private readonly scheduler: Scheduler,
    private readonly delay: number,
    private readonly work: Work<void>,
    private readonly fail: (error: unknown) => void,
  ) {}

  plan(): void {
    if (!this.run) void this.start(this.run = new AbortController());
  }

  cancel(): void {
    this.run?.abort();
    this.run = undefined;
  }

  private async start({ signal }: AbortController): Promise<void> {
    try {
      await sleep(this.delay, undefined, { signal });
      await this.scheduler.inBackground(this.work, signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
    if (!signal.aborted) this.run = undefined;
  }
}
