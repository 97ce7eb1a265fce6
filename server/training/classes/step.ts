import { best } from '../../src/analysis/collections';
import { indexWords } from '../../src/base/word-index';
import { ClassClassifier, type ClassModel, WEIGHT_UNIT } from '../../src/classes/classifier';
import { ALL_SETS, type FeatureSets, nounFeatures, nounOf, phraseFeatures } from '../../src/classes/features';
import { type ClassifiedMention, SEMANTIC_CLASSES, type SemanticClass } from '../../src/classes/types';
import { loadWordNet } from '../../src/host/language-models';
import { type AlignedDocument, readAligned } from '../aligned';
import { type Example, MaxentLearner, type MaxentWeights } from '../learners/maxent';
import { percent, type Step } from '../step';

/** Smaller ones are no more accurate, and their probabilities are too sure. */
const PENALTIES = [2, 4];
/** Dropping the features that occur once halves the model. */
const MINIMUM_COUNT = 2;

/** A mention that the corpus does not mark is OTHER. */
function rightClasses({ gold, entityOf }: AlignedDocument, mention: number): SemanticClass[] {
  const entity = entityOf[mention];
  return entity === undefined ? ['OTHER'] : gold.entities[entity].classes;
}

function examplesOf(document: AlignedDocument, sets: FeatureSets): Example[] {
  const wordNet = loadWordNet();
  return document.passages.flatMap((passage) => passage.mentions).map((mention, index) => ({
    features: [...phraseFeatures(mention, sets), ...nounFeatures(nounOf(mention), wordNet, sets)],
    allowed: rightClasses(document, index).map((name) => SEMANTIC_CLASSES.indexOf(name)),
  }));
}

function compact({ bias, features }: MaxentWeights, sets: FeatureSets): ClassModel {
  const { index, values } = indexWords(features);
  return { sets, bias, features: index, weights: Int16Array.from(values.flat(), (weight) => Math.round(weight / WEIGHT_UNIT)) };
}

function evaluate(model: ClassModel, documents: AlignedDocument[]): { top1: number; top2: number } {
  const classifier = new ClassClassifier(model, loadWordNet());
  const cases = documents.flatMap((document) => document.passages
    .flatMap((passage) => classifier.classify(passage).mentions)
    .map((mention, index) => ({ mention, right: rightClasses(document, index) })));
  const accuracy = (guesses: (mention: ClassifiedMention) => SemanticClass[]): number =>
    percent(cases.filter(({ mention, right }) => guesses(mention).some((guess) => right.includes(guess))).length, cases.length);
  return {
    top1: accuracy(({ firstClass }) => [firstClass]),
    top2: accuracy(({ firstClass, secondClass }) => [firstClass, secondClass]),
  };
}

export const classesStep: Step = {
  data: 'LitBank and GUM, training splits; WordNet 3.1',
  train(corpora) {
    const examples = readAligned(corpora, 'train').flatMap((document) => examplesOf(document, ALL_SETS));
    const learner = new MaxentLearner(examples, SEMANTIC_CLASSES.length, MINIMUM_COUNT);
    const dev = readAligned(corpora, 'dev');
    const trials = PENALTIES.map((penalty) => {
      const model = compact(learner.fit(penalty), ALL_SETS);
      return { model, penalty, ...evaluate(model, dev) };
    });
    const { model, penalty, top1, top2 } = best(trials, (trial) => trial.top1 + trial.top2);
    return { model, scores: { penalty, top1, top2 } };
  },
};
