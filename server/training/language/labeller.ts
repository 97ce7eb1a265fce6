import { readModel } from '../../src/host/model-files';
import { labelArcs } from '../../src/language/labeller';
import { decider, type LinearModel } from '../../src/language/linear';
import { findHeads } from '../../src/language/parser';
import { Perceptron } from '../learners/perceptron';
import { seededRandom, shuffled } from '../random';
import type { Step } from '../step';
import { tagged, tokenAccuracy, trainingTrees, TREEBANKS } from './tagger';
import { readTrees } from './trees';

const EPOCHS = 4;
const MARGIN = 10;

export const labellerStep: Step = {
  data: TREEBANKS,
  train(corpora) {
    const tagger = readModel<LinearModel>('tagger');
    const parser = readModel<LinearModel>('parser');
    const trees = trainingTrees(corpora);
    const relations = [...new Set(trees.flat().map(({ relation }) => relation))].sort();
    const examples = trees.map((tree) => ({ tree, sentence: tagged(tree, tagger) }));
    const perceptron = new Perceptron(relations, 20, MARGIN);
    const random = seededRandom();
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { tree, sentence } of shuffled(examples, random)) {
        labelArcs(sentence, tree.map(({ head }) => head), (features, i) => perceptron.learn(features, relations.indexOf(tree[i].relation)));
      }
    }
    const model = perceptron.averaged();
    const labelledAttachment = tokenAccuracy(readTrees(corpora, 'dev'), (tree) => {
      const sentence = tagged(tree, tagger);
      const heads = findHeads(parser, sentence);
      const labels = labelArcs(sentence, heads, decider(model));
      return (token, i) => heads[i] === token.head && relations[labels[i]] === token.relation;
    });
    return { model, scores: { labelledAttachment } };
  },
};
