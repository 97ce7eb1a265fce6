import { NO_PAUSE, type Pause } from '../analysis/pause';
import { printable } from './terminal';

const QUIET_MILLISECONDS = 1000;

/** As in "a.txt (2 of 5)". A single file needs no number. */
export function numbered(label: string, index: number, count: number): string {
  return count > 1 ? `${label} (${index + 1} of ${count})` : label;
}

/** Once the command has run for a while, a terminal shows how far the work is. The bar is gone before the result is printed. */
export async function withProgress<Result>(label: string, share: () => number, work: (pause: Pause) => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work(NO_PAUSE);
  const { SingleBar } = await import('cli-progress');
  // Left to itself, it turns the terminal's wrapping off, which Ctrl+C would leave so.
  const bar = new SingleBar({ format: '[{bar}] {percentage}% {label}', barsize: 20, clearOnComplete: true, linewrap: true });
  let finished = false;
  try {
    return await work(() => {
      if (finished || performance.now() < QUIET_MILLISECONDS) return;
      if (bar.isActive) bar.update(share());
      else bar.start(1, share(), { label: printable(label) });
    });
  } finally {
    finished = true;
    bar.stop();
  }
}
