/** Runs a task soon after it is asked for, and never twice at once. Asked during a run, it runs once more after that. */
export class Refresher {
  private timer: NodeJS.Timeout | undefined;
  private run: Promise<void> = Promise.resolve();

  /**
   * @param delay In milliseconds.
   * @param task A failure of it stops no later run. The connection has logged that.
   */
  constructor(private readonly delay: number, private readonly task: () => Promise<void>) {}

  readonly plan = (): void => {
    this.timer ??= setTimeout(() => {
      this.run = this.run.then(() => {
        this.timer = undefined;
        return this.task().catch(() => undefined);
      });
    }, this.delay);
  };

  dispose(): void {
    clearTimeout(this.timer);
  }
}
