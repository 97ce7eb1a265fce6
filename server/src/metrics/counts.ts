/** A fraction left undivided, so that those of several documents can be summed. */
export interface Fraction {
  part: number;
  whole: number;
}

export interface Counts {
  recall: Fraction;
  precision: Fraction;
}

/** Each from 0 to 1. */
export interface Score {
  recall: number;
  precision: number;
  f1: number;
}

export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** The score of a corpus. Its documents' counts are summed before they are divided, and nothing out of nothing is 0. */
export function scoreOf(documents: readonly Counts[]): Score {
  const share = (side: keyof Counts): number => (
    ratio(sum(documents, (counts) => counts[side].part), sum(documents, (counts) => counts[side].whole))
  );
  const recall = share('recall');
  const precision = share('precision');
  return { recall, precision, f1: ratio(2 * recall * precision, recall + precision) };
}

function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}
