import { readModel } from '../../src/host/model-files';
import { type LinearModel, scoreClasses } from '../../src/language/linear';
import { findHeads, type Padded, parserFeatures, stepBeam } from '../../src/language/parser';
import { advance, EMPTY, LEFT, MOVES, RIGHT, SHIFT, START, type State } from '../../src/language/transitions';
import { Perceptron } from '../learners/perceptron';
import { seededRandom, shuffled } from '../random';
import type { Step } from '../step';
import { tagged, taggedUnseen, tokenAccuracy, trainingTrees, TREEBANKS } from './tagger';
import { readTrees, type Tree } from './trees';

const EPOCHS = 10;
/** By how much each wrong move must lose. */
const MARGIN = 20;

/** The moves that build the tree. Where arcs cross there are none, and these are the moves up to that point. */
function goldMoves(tree: Tree): number[] {
  const headOf = [-1, ...tree.map(({ head }) => head + 1)];
  const moves: number[] = [];
  for (let state = START; moves.length < 2 * tree.length - 1;) {
    const top = state.stack.head;
    const second = (state.stack.below ?? EMPTY).head;
    let move = SHIFT;
    if (second && headOf[second] === top) move = LEFT;
    else if (second && headOf[top] === second && !headOf.includes(top, state.next)) move = RIGHT;
    else if (state.next > tree.length) return moves.slice(0, moves.findLastIndex((made) => made !== SHIFT) + 1);
    moves.push(move);
    state = advance(state, move, 0);
  }
  return moves;
}

/** The max-violation update of Huang, Fayong and Guo (2012): correct the prefix on which the model is most wrong. */
function learnSentence(perceptron: Perceptron, sentence: Padded, moves: number[]): void {
  const scores = new Float64Array(MOVES.length);
  let beam = [START];
  let gold = START;
  let goldInBeam: State | undefined = START;
  let worst: { by: number; gold: State; rival: State } | undefined;
  for (const move of moves) {
    scoreClasses(perceptron, parserFeatures(sentence, gold), scores);
    beam = stepBeam(perceptron, sentence, beam);
    goldInBeam = beam.find((state): boolean => state.previous === goldInBeam && state.move === move);
    gold = goldInBeam ?? advance(gold, move, gold.score + scores[move]);
    const rival = beam.find((state) => state !== gold);
    const by = rival ? rival.score + MARGIN - gold.score : -1;
    if (rival && by >= (worst?.by ?? 0)) worst = { by, gold, rival };
  }
  let [right, wrong] = [worst?.gold, worst?.rival];
  for (; right?.previous && wrong?.previous && right !== wrong; [right, wrong] = [right.previous, wrong.previous]) {
    perceptron.adjust(parserFeatures(sentence, right.previous), right.move, 1);
    perceptron.adjust(parserFeatures(sentence, wrong.previous), wrong.move, -1);
  }
  perceptron.nextExample();
}

export const parserStep: Step = {
  data: TREEBANKS,
  train(corpora) {
    const tagger = readModel<LinearModel>('tagger');
    const trees = trainingTrees(corpora);
    const examples = taggedUnseen(trees, tagger.classes).map((sentence, i) => ({ sentence, moves: goldMoves(trees[i]) }));
    const perceptron = new Perceptron(MOVES, 22);
    const random = seededRandom();
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { sentence, moves } of shuffled(examples, random)) learnSentence(perceptron, sentence, moves);
    }
    const model = perceptron.averaged();
    const attachment = tokenAccuracy(readTrees(corpora, 'dev'), (tree) => {
      const heads = findHeads(model, tagged(tree, tagger));
      return (token, i) => heads[i] === token.head;
    });
    return { model, scores: { attachment } };
  },
};
