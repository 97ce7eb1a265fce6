import type { MaxentModel } from '../../src/engines/maxent/engine';
import type { Feature } from '../../src/engines/maxent/features';
import { type Example, MaxentLearner } from '../learners/maxent';
import type { LabelledPair } from './pairs';

/** The L2 penalties to choose among. */
export const PENALTIES = [1, 10, 100];

const UNRELATED = 0;
const COREFERENT = 1;

function* examplesOf(pairs: Iterable<LabelledPair>, features: readonly Feature[]): Generator<Example> {
  for (const { pair, coreferent } of pairs) {
    yield { features: features.filter(({ holds }) => holds(pair)).map(({ name }) => name), allowed: [coreferent ? COREFERENT : UNRELATED] };
  }
}

function logOdds(weights: number[]): number {
  return weights[COREFERENT] - weights[UNRELATED];
}

/** Extracts the pairs' features once, and gives a function from an L2 penalty to a model. */
export function pairTrainer(pairs: Iterable<LabelledPair>, features: readonly Feature[]): (penalty: number) => Omit<MaxentModel, 'threshold'> {
  const learner = new MaxentLearner(examplesOf(pairs, features), 2);
  return (penalty) => {
    const { bias, features: weights } = learner.fit(penalty);
    return { bias: logOdds(bias), weights: Object.fromEntries([...weights].map(([name, row]) => [name, logOdds(row)])) };
  };
}
