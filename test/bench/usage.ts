import { readFileSync } from 'node:fs';
import pidtree from 'pidtree';
import pidusage from 'pidusage';
import { sum } from '../../server/src/metrics/counts';

/** Of a process and all its descendants. Memory is resident, in MB. */
export interface Usage {
  processes: number;
  /** In milliseconds, since they started. */
  cpu: number;
  memory: number;
  /** The sum of each one's highest, which may not have come at the same time. */
  peak: number;
}

const MB = 1e6;

export async function usageOf(root: number): Promise<Usage> {
  const stats = Object.values(await pidusage(await pidtree(root, { root: true })));
  return {
    processes: stats.length,
    cpu: sum(stats, ({ ctime }) => ctime),
    memory: sum(stats, ({ memory }) => memory) / MB,
    peak: sum(stats, ({ pid }) => peakOf(pid)) / MB,
  };
}

/** The kernel's own record. Polling would miss peaks, and disturb the timings. */
function peakOf(pid: number): number {
  return 1024 * Number(/^VmHWM:\s*(\d+) kB/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
}
