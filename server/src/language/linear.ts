import { mix } from '../base/hash';

/** Weights in a hash table without keys: a feature's weights, one a class, start at its hash. */
export interface LinearModel {
  classes: readonly string[];
  mask: number;
  weights: Int8Array | Float32Array;
}

/** Picks a class for the item at `position`. The product asks a model; training also corrects it. */
export type Decide = (features: number[], position: number) => number;

/**
 * A value in one of a feature template's slots. Atoms of different slots combine by XOR into one feature.
 * They have 31 bits, so that V8 never boxes them.
 */
export function atom(slot: number, value: number): number {
  return mix(slot, value) >> 1;
}

export function scoreClasses({ mask, weights }: LinearModel, features: number[], scores: Float64Array): void {
  const count = features.length;
  for (let i = 0; i < count; i++) features[i] &= mask;
  // Three classes at a time keep their sums in registers, which doubles the speed.
  for (let label = 0; label < scores.length; label += 3) {
    let first = 0;
    let second = 0;
    let third = 0;
    for (let i = 0; i < count; i++) {
      const at = features[i] + label;
      first += weights[at];
      second += weights[at + 1];
      third += weights[at + 2];
    }
    scores[label] = first;
    scores[label + 1] = second;
    scores[label + 2] = third;
  }
}

/** Room for a model's scores. */
export function scoresFor(classes: readonly string[]): Float64Array {
  return new Float64Array(3 * Math.ceil(classes.length / 3));
}

export function highest(scores: Float64Array, count: number): number {
  let best = 0;
  for (let label = 1; label < count; label++) if (scores[label] > scores[best]) best = label;
  return best;
}

export function decider(model: LinearModel): Decide {
  const scores = scoresFor(model.classes);
  return (features) => {
    scoreClasses(model, features, scores);
    return highest(scores, model.classes.length);
  };
}
