import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import type { Scheduler, Work } from './scheduler';

export interface Pace {
  /** It may take long, so it gives way to other requests. */
  slow?: boolean;
  /** It may take minutes, so it also leaves the language model to them. */
  patient?: boolean;
}

const RESTART = Symbol('restart');

/** The requests that are being answered for one document. */
export class PendingRequests {
  private readonly running = new Set<AbortController>();

  constructor(private readonly scheduler: Scheduler) {}

  get isEmpty(): boolean {
    return this.running.size === 0;
  }

  async run<Result>(token: CancellationToken, pace: Pace, work: Work<Result>): Promise<Result> {
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.'));
    if (token.isCancellationRequested) cancel();
    const listening = token.onCancellationRequested(cancel);
    this.running.add(controller);
    try {
      if (pace.patient) return await this.scheduler.inBackground(work, controller.signal);
      return await (pace.slow ? this.scheduler.slowly(work, controller.signal) : this.scheduler.urgently(work, controller.signal));
    } catch (error) {
      if (error === RESTART) return this.run(token, pace, work);
      throw error;
    } finally {
      listening.dispose();
      this.running.delete(controller);
    }
  }

  /** The text is the same, but it is now read in another way. */
  restart(): void {
    for (const request of this.running) request.abort(RESTART);
  }

  /** The text that they were asked of is gone. */
  abandon(): void {
    for (const request of this.running) request.abort(new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.'));
  }
}
