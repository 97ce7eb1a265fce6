import { loadLexicons } from '../../src/host/language';
import { decider, type LinearModel } from '../../src/language/linear';
import { Padded } from '../../src/language/parser';
import { tagWords } from '../../src/language/tagger';
import type { Word } from '../../src/language/vocabulary';
import { Perceptron } from '../learners/perceptron';
import { seededRandom, shuffled } from '../random';
import { percent, type Step } from '../step';
import { dialogueFrom } from './dialogue';
import { readTrees, type Tree } from './trees';
import { withWordNames } from './word-names';

const EPOCHS = 6;
const FOLDS = 3;
const MARGIN = 12;
/** Hiding a word's identity now and then teaches the models to cope with words that they have never seen. */
const WORD_DROPOUT = 0.1;

export const TREEBANKS = 'The training splits of GUM and EWT, and dialogue and renamed subjects made from them';

export function trainingTrees(corpora: string): Tree[] {
  const trees = readTrees(corpora, 'train');
  return [...trees, ...dialogueFrom(trees, seededRandom()), ...withWordNames(trees, seededRandom())];
}

function wordsOf(tree: Tree): Word[] {
  return tree.map(({ word }) => loadLexicons().vocabulary.lookUp(word));
}

function trainTagger(trees: Tree[], tags: readonly string[], epochs: number): LinearModel {
  const random = seededRandom();
  const perceptron = new Perceptron(tags, 21, MARGIN);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const tree of shuffled(trees, random)) {
      const words = wordsOf(tree).map((word) => random() < WORD_DROPOUT ? { ...word, lower: 0 } : word);
      tagWords(words, (features, i) => perceptron.learn(features, tags.indexOf(tree[i].tag)));
    }
  }
  return perceptron.averaged();
}

export function tagged(tree: Tree, tagger: LinearModel): Padded {
  const words = wordsOf(tree);
  return new Padded(words, tagWords(words, decider(tagger)));
}

/** Each tree is tagged by a tagger that has not seen it, so that the parser learns from tags as faulty as it will get. */
export function taggedUnseen(trees: Tree[], tags: readonly string[]): Padded[] {
  const foldOf = (i: number): number => Math.floor(i / 200) % FOLDS;
  const taggers = Array.from({ length: FOLDS }, (_, fold) => trainTagger(trees.filter((_tree, i) => foldOf(i) !== fold), tags, EPOCHS / 2));
  return trees.map((tree, i) => tagged(tree, taggers[foldOf(i)]));
}

/** The share of tokens that are right, given for each tree a test of its tokens. */
export function tokenAccuracy(trees: Tree[], judge: (tree: Tree) => (token: Tree[number], index: number) => boolean): number {
  return percent(trees.flatMap((tree) => tree.filter(judge(tree))).length, trees.flat().length);
}

export const taggerStep: Step = {
  data: TREEBANKS,
  train(corpora) {
    const trees = trainingTrees(corpora);
    const model = trainTagger(trees, [...new Set(trees.flat().map(({ tag }) => tag))].sort(), EPOCHS);
    const accuracy = tokenAccuracy(readTrees(corpora, 'dev'), (tree) => {
      const { tags } = tagged(tree, model);
      return (token, i) => model.classes[tags[i + 1]] === token.tag;
    });
    return { model, scores: { accuracy } };
  },
};
