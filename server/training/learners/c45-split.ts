import { type Attribute, branchOf, type Test } from '../../src/engines/hybrid/tree';
import { sum } from '../../src/metrics/counts';

/** How many instances have each label. */
interface Counts {
  positives: number;
  negatives: number;
}

/** All the instances that have the same values. */
export interface Row extends Counts {
  values: readonly number[];
}

interface Scored {
  test: Test;
  gain: number;
  ratio: number;
}

/** A split needs two branches of at least this many instances. */
const MINIMUM_BRANCH = 2;
/** Gains that differ by less than this differ only by rounding. */
const TOLERANCE = 1e-9;

function weightOf({ positives, negatives }: Counts): number {
  return positives + negatives;
}

export function countsOf(rows: readonly Counts[]): Counts {
  return { positives: sum(rows, (row) => row.positives), negatives: sum(rows, (row) => row.negatives) };
}

export function partition(rows: readonly Row[], test: Test, branches: number): Row[][] {
  const parts = Array.from({ length: branches }, (): Row[] => []);
  for (const row of rows) parts[branchOf(test, row.values[test.attribute])].push(row);
  return parts;
}

function entropy(weights: readonly number[]): number {
  const total = sum(weights, (weight) => weight);
  return sum(weights, (weight) => weight && -weight / total * Math.log2(weight / total));
}

function labelEntropy({ positives, negatives }: Counts): number {
  return entropy([positives, negatives]);
}

function score(test: Test, branches: readonly Counts[], penalty = 0): Scored {
  const whole = countsOf(branches);
  const remaining = sum(branches, (branch) => weightOf(branch) * labelEntropy(branch));
  const gain = labelEntropy(whole) - (remaining + penalty) / weightOf(whole);
  return { test, gain, ratio: gain / entropy(branches.map(weightOf)) };
}

function isLargeEnough(branches: readonly Counts[]): boolean {
  return branches.filter((branch) => weightOf(branch) >= MINIMUM_BRANCH).length >= 2;
}

function best(candidates: readonly Scored[], measure: 'gain' | 'ratio'): Scored | undefined {
  return candidates.reduce((leader, next) => (next[measure] > leader[measure] + TOLERANCE ? next : leader), candidates[0]);
}

function nominalSplit(rows: readonly Row[], attribute: number, valueCount: number): Scored | undefined {
  const branches = partition(rows, { attribute }, valueCount).map(countsOf);
  return isLargeEnough(branches) ? score({ attribute }, branches) : undefined;
}

/** The threshold of greatest gain. As in release 8 of C4.5, the gain pays for the bits that it takes to name the threshold. */
function numericSplit(rows: readonly Row[], attribute: number): Scored | undefined {
  const sorted = rows.toSorted((a, b) => a.values[attribute] - b.values[attribute]);
  const whole = countsOf(rows);
  const cuts: { threshold: number; branches: Counts[] }[] = [];
  let below: Counts = { positives: 0, negatives: 0 };
  sorted.forEach((row, i) => {
    below = countsOf([below, row]);
    const branches = [below, { positives: whole.positives - below.positives, negatives: whole.negatives - below.negatives }];
    const threshold = row.values[attribute];
    if (threshold !== sorted[i + 1]?.values[attribute] && isLargeEnough(branches)) cuts.push({ threshold, branches });
  });
  const split = best(cuts.map(({ threshold, branches }) => score({ attribute, threshold }, branches, Math.log2(cuts.length))), 'gain');
  return split && split.gain > 0 ? split : undefined;
}

/** The test with the best gain ratio among those of at least average gain, if any gains at all. */
export function bestTest(rows: readonly Row[], attributes: readonly Attribute[]): Test | undefined {
  const splits = attributes.flatMap(({ values }, i) => (values ? nominalSplit(rows, i, values.length) : numericSplit(rows, i)) ?? []);
  const averageGain = sum(splits, (split) => split.gain) / splits.length;
  return best(splits.filter(({ gain }) => gain > TOLERANCE && gain >= averageGain - TOLERANCE), 'ratio')?.test;
}
