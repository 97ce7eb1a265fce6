import { ATTRIBUTES } from '../../src/engines/hybrid/attributes';
import { accepts, type TreeNode } from '../../src/engines/hybrid/tree';
import { readAligned } from '../aligned';
import { type Instance, learnTree } from '../learners/c45';
import { printTree } from '../learners/c45-print';
import { percent, type Step } from '../step';
import { trainingPairs } from './pairs';

function scorePairs(tree: TreeNode, pairs: Iterable<Instance>): Record<string, number> {
  let accepted = 0;
  let positives = 0;
  let right = 0;
  for (const { values, label } of pairs) {
    const accepting = accepts(tree, (attribute) => values[attribute]);
    accepted += Number(accepting);
    positives += Number(label);
    right += Number(accepting && label);
  }
  return { pairPrecision: percent(right, accepted), pairRecall: percent(right, positives) };
}

export const hybridStep: Step = {
  data: 'LitBank and GUM, training splits',
  train(corpora) {
    const tree = learnTree(ATTRIBUTES, trainingPairs(readAligned(corpora, 'train')));
    console.error(printTree(tree, ATTRIBUTES));
    return { model: tree, scores: scorePairs(tree, trainingPairs(readAligned(corpora, 'dev'))) };
  },
};
