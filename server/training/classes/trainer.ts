import { memoised } from '../../src/base/memo';
import { indexWords } from '../../src/base/word-index';
import { ClassClassifier, type ClassModel, WEIGHT_UNIT } from '../../src/classes/classifier';
import { type FeatureSets, nounFeatures, nounOf, phraseFeatures } from '../../src/classes/features';
import { SEMANTIC_CLASSES, type SemanticClass } from '../../src/classes/types';
import { loadWordNet } from '../../src/host/language';
import { type AlignedDocument, mentionsIn } from '../aligned';
import { MaxentLearner } from '../learners/maxent';

/** Dropping the features that occur once halves the model. */
const MINIMUM_COUNT = 2;

/** For each of our mentions, the classes that would be right. One that the corpus does not mark is OTHER. */
export function rightClasses({ gold, entityOf }: AlignedDocument): SemanticClass[][] {
  return entityOf.map((entity) => (entity === undefined ? ['OTHER'] : gold.entities[entity].classes));
}

/** Extracts the documents' features once, and gives a function from an L2 penalty to a model. */
export function classTrainer(documents: readonly AlignedDocument[], sets: FeatureSets): (penalty: number) => ClassModel {
  const featuresOfNoun = memoised((noun: string) => nounFeatures(noun, loadWordNet(), sets));
  const labels = documents.flatMap(rightClasses);
  const examples = documents.flatMap(mentionsIn).map((mention, index) => ({
    features: [...phraseFeatures(mention, sets), ...featuresOfNoun(nounOf(mention, sets))],
    allowed: labels[index].map((name) => SEMANTIC_CLASSES.indexOf(name)),
  }));
  const learner = new MaxentLearner(examples, SEMANTIC_CLASSES.length, MINIMUM_COUNT);
  return (penalty) => {
    const { bias, features } = learner.fit(penalty);
    const { index, values } = indexWords(features);
    return { sets, bias, features: index, weights: Int16Array.from(values.flat(), (weight) => Math.round(weight / WEIGHT_UNIT)) };
  };
}

/** For each mention of a document, whether the model's first or second guess is right: 1, 2, or Infinity for neither. */
export function rankClasses(model: ClassModel): (document: AlignedDocument) => number[] {
  const classifier = new ClassClassifier(model, loadWordNet());
  return (document) => {
    const right = rightClasses(document);
    return document.passages.flatMap((passage) => classifier.classify(passage).mentions).map(({ firstClass, secondClass }, index) => {
      if (right[index].includes(firstClass)) return 1;
      return right[index].includes(secondClass) ? 2 : Infinity;
    });
  };
}
