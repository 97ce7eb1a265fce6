import { markdownTable } from 'markdown-table';

/** Cells by their column's heading. */
export type Row = Record<string, string>;

export const ABSENT = '–';

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * percent / 100) - 1];
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
}

export function atMost(value: number, target: number | undefined): string {
  return target === undefined ? figure(value) : judged(value, value <= target, `≤ ${figure(target)}`);
}

export function atLeast(value: number, target: number | undefined): string {
  return target === undefined ? figure(value) : judged(value, value >= target, `≥ ${figure(target)}`);
}

function judged(value: number, met: boolean, target: string): string {
  return met ? `${figure(value)} (${target})` : `**${figure(value)}** (${target}, missed)`;
}

export function tableOf(rows: Row[]): string {
  if (rows.length === 0) return 'Not measured with these options.';
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return markdownTable([columns, ...rows.map((row) => columns.map((column) => row[column] ?? ABSENT))], { alignDelimiters: false });
}
