import { markdownTable } from 'markdown-table';

export const NO_FIGURE = '–';

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return markdownTable([header, ...rows.map((row) => row.map(String))], { alignDelimiters: false });
}

/** A share of nothing has no figure. */
export function decimal(value: number): string {
  return Number.isNaN(value) ? NO_FIGURE : value.toFixed(1);
}

export function joined(figures: readonly number[]): string {
  return figures.map(decimal).join(' / ');
}

export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${decimal(Math.abs(value))}`;
}
