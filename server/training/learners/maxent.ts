import { minimise, type Objective } from './lbfgs';

/** About what p(1 - p) comes to in a fitted model: one example's part in the loss's second derivative. */
const TYPICAL_VARIANCE = 0.02;

export interface Example {
  features: string[];
  /** The labels that would be right, counted from 0. The learner raises their total probability. */
  allowed: number[];
}

/** One weight for each label. */
export interface MaxentWeights {
  bias: number[];
  features: Map<string, number[]>;
}

/** Equal examples, merged. Row 0 of the weights is the bias. */
interface Group {
  rows: Int32Array;
  allowed: number[];
  count: number;
}

/** Maximum-entropy (multinomial logistic) learning on binary features, with an L2 penalty. It has no random part. */
export class MaxentLearner {
  private readonly features: string[];
  private readonly groups: Group[];

  /** @param minimumCount Features seen in fewer examples than this get no weights. */
  constructor(examples: Iterable<Example>, private readonly labels: number, minimumCount = 1) {
    const distinct = new Map<string, Example & { count: number }>();
    for (const example of examples) {
      const key = JSON.stringify(example);
      const merged = distinct.get(key) ?? { ...example, count: 0 };
      merged.count++;
      distinct.set(key, merged);
    }
    const counts = new Map<string, number>();
    for (const { features, count } of distinct.values()) {
      for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + count);
    }
    this.features = [...counts].filter(([, count]) => count >= minimumCount).map(([feature]) => feature);
    const rowOf = new Map(this.features.map((feature, index) => [feature, index + 1]));
    this.groups = [...distinct.values()].map(({ features, allowed, count }) => (
      { rows: Int32Array.of(0, ...features.flatMap((feature) => rowOf.get(feature) ?? [])), allowed, count }
    ));
  }

  /** The weights that minimise the examples' total log loss plus `penalty` times half the sum of the squared weights. */
  fit(penalty: number): MaxentWeights {
    const { labels } = this;
    const stiffness = new Float64Array((this.features.length + 1) * labels).fill(penalty);
    for (const { rows, count } of this.groups) {
      for (const row of rows) stiffness.fill(stiffness[row * labels] + count * TYPICAL_VARIANCE, row * labels, (row + 1) * labels);
    }
    const weights = minimise(this.objective(penalty), stiffness);
    const row = (index: number): number[] => [...weights.subarray(index * labels, (index + 1) * labels)];
    return { bias: row(0), features: new Map(this.features.map((feature, index) => [feature, row(index + 1)])) };
  }

  private objective(penalty: number): Objective {
    return (weights) => {
      const gradient = new Float64Array(weights.length);
      let loss = 0;
      for (let i = this.labels; i < weights.length; i++) {
        loss += penalty * weights[i] * weights[i] / 2;
        gradient[i] = penalty * weights[i];
      }
      const scratch = new Float64Array(this.labels);
      for (const group of this.groups) loss += addLoss(group, weights, gradient, scratch);
      return { loss, gradient };
    };
  }
}

/** Returns a group's log loss, and adds that loss's slope to `gradient`. */
function addLoss({ rows, allowed, count }: Group, weights: Float64Array, gradient: Float64Array, odds: Float64Array): number {
  const labels = odds.length;
  odds.fill(0);
  for (let i = 0; i < rows.length; i++) {
    for (let label = 0, at = rows[i] * labels; label < labels; label++) odds[label] += weights[at + label];
  }
  let best = -Infinity;
  for (let label = 0; label < labels; label++) best = Math.max(best, odds[label]);
  let total = 0;
  let right = 0;
  for (let label = 0; label < labels; label++) total += odds[label] = Math.exp(odds[label] - best);
  for (const label of allowed) right += odds[label];
  for (let label = 0; label < labels; label++) {
    const slope = count * odds[label] * (1 / total - (allowed.includes(label) ? 1 / right : 0));
    for (let i = 0; i < rows.length; i++) gradient[rows[i] * labels + label] += slope;
  }
  return count * Math.log(total / right);
}
