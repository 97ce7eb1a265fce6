import { memoised } from '../../base/memo';
import { PAIR_FEATURES, PAIR_VALUES } from './pair-evidence';
import { SORTS } from './sorts';

// The trainer's copy of this network is `Ranker` in server/training/ranker/fitting/network.py.

export const MENTION_ROWS = 2048;
const WIDTH = 96;
const HIDDEN = 48;
const HEADS = 4;
const HEAD_WIDTH = 64;
const MENTION_WIDTH = 2 * WIDTH + SORTS.length;
const PAIR_WIDTH = WIDTH + SORTS.length;
const QUERIES = 2 * WIDTH;
const KEYS = QUERIES + HEADS * HEAD_WIDTH;

/** The length of the language model's vector for a mention: what it adds as anaphor and as candidate, then queries and keys. */
export const VECTOR = KEYS + HEADS * HEAD_WIDTH;

/** Matrices lie row by row, and the layers' have a row for each output. */
export type NetworkWeights = Record<'mentions' | 'pairs' | 'likeness' | 'hidden.weight' | 'hidden.bias' | 'output.weight', Float32Array>;

const MOST_REMEMBERED = 4000;
const NOTHING = zeros(WIDTH);

/** A plain array is much cheaper to make than a typed one. Negative zero makes V8 store it as floats from the start. */
function zeros(length: number): number[] {
  return new Array<number>(length).fill(-0);
}

function addRow(sum: number[], table: Float32Array, start: number, factor = 1): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * table[start + i];
}

/** Adds four rows in one sweep, which is twice as fast as four sweeps. */
function addFourRows(sum: number[], table: Float32Array, a: number, b: number, c: number, d: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += table[a + i] + table[b + i] + table[c + i] + table[d + i];
}

/** One mention as the network sees it. Each part is summed when it is first needed, since most candidates are pruned. */
export class Embedded {
  private asAnaphor: number[] | undefined;
  private asCandidate: number[] | undefined;
  private promises: number[] | undefined;

  constructor(private readonly table: Float32Array, private readonly features: number[], readonly vector: Float32Array | undefined) {}

  get anaphor(): number[] {
    return (this.asAnaphor ??= this.sum(0, WIDTH));
  }

  get candidate(): number[] {
    return (this.asCandidate ??= this.sum(WIDTH, WIDTH));
  }

  /** How good a candidate it is for each sort of anaphor, before anything is known of the pair. */
  get promise(): number[] {
    return (this.promises ??= this.sum(2 * WIDTH, SORTS.length));
  }

  private sum(column: number, width: number): number[] {
    const { features, table, vector } = this;
    const sum = zeros(width);
    const row = (i: number): number => features[i] * MENTION_WIDTH + column;
    for (let i = 0; i < features.length; i += 4) addFourRows(sum, table, row(i), row(i + 1), row(i + 2), row(i + 3));
    if (vector && column < QUERIES) addRow(sum, vector, column);
    return sum;
  }
}

export class Network {
  private readonly first = zeros(WIDTH);
  /** The first layer's units that are above zero, which are few. */
  private readonly active = new Int32Array(WIDTH);
  private readonly embedBare = memoised((features: number[]) => new Embedded(this.weights.mentions, features, undefined), MOST_REMEMBERED);

  constructor(private readonly weights: NetworkWeights) {}

  /** A mention is a candidate in many blocks. Without a vector it is the same in all of them, so the latest are kept. */
  embed(features: number[], vector: Float32Array | undefined): Embedded {
    return vector ? new Embedded(this.weights.mentions, features, vector) : this.embedBare(features);
  }

  /** A linear score, cheap enough for every candidate. The pair's features start at `row` in `rows`. */
  roughScore(sort: number, candidate: Embedded | undefined, rows: Uint8Array, row: number): number {
    const { pairs } = this.weights;
    let score = candidate?.promise[sort] ?? 0;
    for (let i = 0; i < PAIR_FEATURES; i++) score += pairs[(i * PAIR_VALUES + rows[row + i]) * PAIR_WIDTH + WIDTH + sort];
    return score;
  }

  /** The pair's score among all candidates, and among phrases alone. No candidate means "no antecedent". */
  score(anaphor: Embedded, candidate: Embedded | undefined, rows: Uint8Array, row: number): [any: number, phrase: number] {
    const { first, active, weights } = this;
    const own = anaphor.anaphor;
    const other = candidate?.candidate ?? NOTHING;
    for (let i = 0; i < WIDTH; i++) first[i] = own[i] + other[i];
    const start = (i: number): number => (i * PAIR_VALUES + rows[row + i]) * PAIR_WIDTH;
    for (let i = 0; i < PAIR_FEATURES; i += 4) addFourRows(first, weights.pairs, start(i), start(i + 1), start(i + 2), start(i + 3));
    const likeness = anaphor.vector && candidate?.vector ? this.addLikeness(anaphor.vector, candidate.vector) : 0;
    let count = 0;
    for (let i = 0; i < WIDTH; i++) if (first[i] > 0) active[count++] = i;
    const { 'hidden.weight': hidden, 'hidden.bias': bias, 'output.weight': output } = weights;
    let any = likeness;
    let phrase = likeness;
    // Two units at a time share the loads of their inputs.
    for (let unit = 0; unit < HIDDEN; unit += 2) {
      let one = bias[unit];
      let next = bias[unit + 1];
      for (let i = 0; i < count; i++) {
        const input = first[active[i]];
        const at = unit * WIDTH + active[i];
        one += input * hidden[at];
        next += input * hidden[at + WIDTH];
      }
      any += Math.max(one, 0) * output[unit] + Math.max(next, 0) * output[unit + 1];
      phrase += Math.max(one, 0) * output[HIDDEN + unit] + Math.max(next, 0) * output[HIDDEN + unit + 1];
    }
    return [any, phrase];
  }

  /** Feeds each head's product of query and key to the first layer, and returns their sum. */
  private addLikeness(anaphor: Float32Array, candidate: Float32Array): number {
    let total = 0;
    for (let head = 0; head < HEADS; head++) {
      let product = 0;
      for (let i = head * HEAD_WIDTH; i < (head + 1) * HEAD_WIDTH; i++) product += anaphor[QUERIES + i] * candidate[KEYS + i];
      addRow(this.first, this.weights.likeness, head * WIDTH, product);
      total += product;
    }
    return total;
  }
}
