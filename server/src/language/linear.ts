import { mix } from '../base/hash';

/** Weights in a hash table without keys: a feature's weights, one a class, start at its hash. */
export interface LinearModel {
  classes: readonly string[];
  mask: number;
  /** Bytes once it is trained, and floats until then. */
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
  if (weights instanceof Int8Array) sumBytes(viewOf(weights), mask, features, scores);
  else sumFloats(weights, mask, features, scores);
}

/** Three classes at a time keep their sums in registers, which doubles the speed. */
function sumFloats(weights: Float32Array, mask: number, features: number[], scores: Float64Array): void {
  for (let label = 0; label < scores.length; label += 3) {
    let first = 0;
    let second = 0;
    let third = 0;
    for (let i = 0; i < features.length; i++) {
      const at = (features[i] & mask) + label;
      first += weights[at];
      second += weights[at + 1];
      third += weights[at + 2];
    }
    scores[label] = first;
    scores[label + 1] = second;
    scores[label + 2] = third;
  }
}

/**
 * Reads four classes' weights at once, and adds them up in the 16-bit halves of two sums, which hold 257 of the largest.
 * Each weight has 128 added, so that no half borrows from the other.
 */
function sumBytes(weights: DataView, mask: number, features: number[], scores: Float64Array): void {
  const count = features.length;
  const added = 128 * count;
  for (let label = 0; label < scores.length; label += 4) {
    let even = 0;
    let odd = 0;
    for (let i = 0; i < count; i++) {
      const four = weights.getInt32((features[i] & mask) + label, true) ^ 0x80808080;
      even = (even + (four & 0x00FF00FF)) | 0;
      odd = (odd + ((four >> 8) & 0x00FF00FF)) | 0;
    }
    scores[label] = (even & 0xFFFF) - added;
    if (label + 1 < scores.length) scores[label + 1] = (odd & 0xFFFF) - added;
    if (label + 2 < scores.length) scores[label + 2] = (even >>> 16) - added;
    if (label + 3 < scores.length) scores[label + 3] = (odd >>> 16) - added;
  }
}

const views = new WeakMap<Int8Array, DataView>();

/** With room to read four bytes from the last weight on. */
function viewOf(weights: Int8Array): DataView {
  let view = views.get(weights);
  if (!view) {
    const padded = new Int8Array(weights.length + 3);
    padded.set(weights);
    views.set(weights, view = new DataView(padded.buffer));
  }
  return view;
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
