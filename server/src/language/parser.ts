import { atom, type LinearModel, scoreClasses } from './linear';
import { advance, EMPTY, headsOf, isLegal, MOVES, START, type State } from './transitions';
import { NO_WORD, type Word } from './vocabulary';

const BEAM_WIDTH = 6;
/** A state this far behind the best, in the stored model's units, hardly ever wins. Dropping it saves half the work. */
const HOPELESS = 140;

/** A tagged sentence, with padding at both ends so that features can look past them. */
export class Padded {
  readonly length: number;
  readonly words: Word[];
  readonly tags: number[];

  constructor(words: Word[], tags: number[]) {
    this.length = words.length;
    this.words = [NO_WORD, ...words, NO_WORD, NO_WORD, NO_WORD];
    this.tags = [-1, ...tags, -2, -2, -2];
  }
}

export function distanceBucket(distance: number): number {
  return distance < 5 ? distance : 34 - Math.clz32(distance);
}

/** `s0`, `s1` and `s2` are the top of the stack, and `b0` to `b2` the next tokens; `w` is a word, `t` a tag and `c` a cluster. */
export function parserFeatures({ words, tags }: Padded, { stack: s0, next }: State): number[] {
  const s1 = s0.below ?? EMPTY;
  const s2 = s1.below ?? EMPTY;
  const s0w = atom(1, words[s0.head].lower);
  const s0t = atom(2, tags[s0.head]);
  const s0c = atom(3, words[s0.head].fine);
  const s1w = atom(4, words[s1.head].lower);
  const s1t = atom(5, tags[s1.head]);
  const s1c = atom(6, words[s1.head].fine);
  const s2t = atom(7, tags[s2.head]);
  const b0w = atom(8, words[next].lower);
  const b0t = atom(9, tags[next]);
  const b0c = atom(10, words[next].fine);
  const b1t = atom(11, tags[next + 1]);
  const s0LeftW = atom(12, words[s0.left].lower);
  const s0LeftT = atom(13, tags[s0.left]);
  const s0Left2T = atom(14, tags[s0.secondLeft]);
  const s0RightT = atom(15, tags[s0.right]);
  const s1LeftW = atom(16, words[s1.left].lower);
  const s1LeftT = atom(17, tags[s1.left]);
  const s1RightT = atom(18, tags[s1.right]);
  const s1RightStart = atom(19, words[s1.rightStart].lower);
  const s0First = atom(20, words[s0.first].lower);
  const distance = atom(21, distanceBucket(s0.head - s1.head));
  const s0k = atom(22, words[s0.head].coarse);
  const s1k = atom(23, words[s1.head].coarse);
  const s0Left2W = atom(24, words[s0.secondLeft].lower);
  const s1Left2T = atom(25, tags[s1.secondLeft]);
  const pair = s0t ^ s1t;
  return [
    s0w, s0t, s0w ^ s0t, s0c, s1w, s1t, s1w ^ s1t, s1c, b0w, b0t,
    s0w ^ s1w, pair, pair ^ s0w, pair ^ s1w, s0c ^ s1t, s0t ^ s1c, s0k ^ s1k, s0c ^ s1c,
    s0t ^ b0t, s0w ^ b0t, s0t ^ b0w, s0w ^ b0w, s0c ^ b0t, s0t ^ b0c,
    pair ^ b0t, pair ^ b0w, s0w ^ s1t ^ b0t, pair ^ s2t, pair ^ b0t ^ b1t,
    pair ^ s2t ^ b0t, s1w ^ s2t, s1t ^ atom(26, words[s2.head].lower),
    s0t ^ b0t ^ b1t, s0w ^ b0t ^ b1t, s0t ^ b0w ^ b1t, b0t ^ b1t ^ atom(27, tags[next + 2]), s0t ^ b0t ^ atom(28, words[next + 1].lower),
    pair ^ s0LeftT, pair ^ s0LeftW, pair ^ s0RightT, pair ^ s1LeftT, pair ^ s1LeftW, pair ^ s1RightT,
    s1w ^ s0LeftW, s1c ^ s0LeftW, s0w ^ s0LeftW, s0c ^ s0LeftW ^ s1t,
    s0w ^ s1LeftW, s0c ^ s1LeftW, s1w ^ s0t ^ s0LeftT, s1w ^ s0t ^ s1RightT,
    pair ^ s0LeftT ^ s1LeftT, s0LeftW ^ s1LeftW, pair ^ s0LeftT ^ s1RightT,
    s0LeftW ^ s1RightStart ^ s1t, pair ^ s0First, s0t ^ s0First ^ b0w,
    s0t ^ s0LeftT ^ s0Left2T, pair ^ s0LeftT ^ s0Left2T, pair ^ s0Left2W, s1t ^ s1LeftT ^ s1Left2T, pair ^ s1Left2T,
    s0t ^ s0RightT ^ atom(29, tags[s0.secondRight]), s1t ^ s1RightT ^ atom(30, tags[s1.secondRight]),
    s0t ^ s0LeftT ^ b0t, s0t ^ s0RightT ^ b0t, s0t ^ b0w ^ atom(31, words[s0.rightStart].lower), s1t ^ s2t ^ s1LeftW,
    pair ^ distance, s0w ^ distance, s1w ^ distance, s0LeftW ^ s1t ^ distance,
    pair ^ atom(32, words[s0.head].shape) ^ atom(33, words[s1.head].shape), pair ^ atom(34, tags[Math.max(0, s0.first - 1)]),
    s0t ^ b0t ^ atom(35, tags[next - 1]), s0LeftW ^ atom(36, words[s0.head].topic) ^ s1t,
  ];
}

const scores = new Float64Array(MOVES.length);

/** The best states one move on, the best first. */
export function stepBeam(model: LinearModel, sentence: Padded, beam: State[]): State[] {
  const best: State[] = [];
  for (const state of beam) {
    scoreClasses(model, parserFeatures(sentence, state), scores);
    for (let move = 0; move < MOVES.length; move++) {
      const score = state.score + scores[move];
      if (!isLegal(state, move, sentence.length) || (best.length === BEAM_WIDTH && score <= best[BEAM_WIDTH - 1].score)) continue;
      let place = Math.min(best.length, BEAM_WIDTH - 1);
      for (; place > 0 && best[place - 1].score < score; place--) best[place] = best[place - 1];
      best[place] = advance(state, move, score);
    }
  }
  return best;
}

/** Each token's head, by beam search; -1 for the root. */
export function findHeads(model: LinearModel, sentence: Padded): number[] {
  let beam = [START];
  for (let step = 1; step < 2 * sentence.length; step++) {
    beam = stepBeam(model, sentence, beam);
    while (beam[beam.length - 1].score < beam[0].score - HOPELESS) beam.pop();
  }
  return headsOf(beam[0]);
}
