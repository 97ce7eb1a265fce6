import { highest, type LinearModel, scoreClasses, scoresFor } from '../../src/language/linear';

/** The averaged perceptron (Collins 2002), with a margin. */
export class Perceptron implements LinearModel {
  readonly mask: number;
  readonly weights: Float32Array;
  /** Each change times the moment at which it was made, from which the average follows. */
  private readonly timedChanges: Float64Array;
  private readonly scores: Float64Array;
  private time = 1;

  /** @param bits The table has two to this power of weights, which the hashed features share. */
  constructor(readonly classes: readonly string[], bits: number, private readonly margin = 0) {
    this.mask = 2 ** bits - 1;
    this.scores = scoresFor(classes);
    this.weights = new Float32Array(2 ** bits + this.scores.length);
    this.timedChanges = new Float64Array(this.weights.length);
  }

  adjust(features: number[], label: number, change: number): void {
    for (const feature of features) {
      const at = (feature & this.mask) + label;
      this.weights[at] += change;
      this.timedChanges[at] += change * this.time;
    }
  }

  nextExample(): void {
    this.time++;
  }

  /** Learns from one decision, and returns the class that it would have chosen. */
  learn(features: number[], right: number): number {
    scoreClasses(this, features, this.scores);
    const guess = highest(this.scores, this.classes.length);
    this.scores[right] -= this.margin;
    const rival = highest(this.scores, this.classes.length);
    if (rival !== right) {
      this.adjust(features, right, 1);
      this.adjust(features, rival, -1);
    }
    this.nextExample();
    return guess;
  }

  /** The average weights, a byte each. Only their order of scores matters, so the scale is not kept. */
  averaged(): LinearModel {
    const average = this.weights.map((weight, at) => weight - this.timedChanges[at] / this.time);
    const scale = 127 / average.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
    return { classes: this.classes, mask: this.mask, weights: Int8Array.from(average, (weight) => Math.round(weight * scale)) };
  }
}
