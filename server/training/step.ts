export type Split = 'train' | 'dev' | 'test';

export interface Trained {
  /** Plain data, as the product reads it. */
  model: unknown;
  /** Figures on the development splits, and the settings chosen there. */
  scores: Record<string, number>;
}

/** How one file in `server/models` is made. A step may load the models of the steps before it. */
export interface Step {
  data: string;
  train(corpora: string): Trained | Promise<Trained>;
}

export function percent(part: number, whole: number): number {
  return Math.round(1000 * part / whole) / 10;
}
