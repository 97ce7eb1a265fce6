import { softmax } from '../../src/base/softmax';
import { minimise } from './lbfgs';

/** One of the things to choose from, with its evidence as pairs of a weight's place and a value. */
export interface Alternative {
  terms: [place: number, value: number][];
  right: boolean;
}

/** Conditional logistic regression: the weights that give the right alternatives most probability, held near `prior` by an L2 penalty. */
export function learnChoices(choices: Alternative[][], prior: Float64Array, penalty: number): Float64Array {
  // The loss's second derivative is about each value squared times p(1 - p), for which a tenth is typical.
  const stiffness = prior.map(() => penalty);
  for (const { terms } of choices.flat()) for (const [at, value] of terms) stiffness[at] += value * value / 10;
  const shift = minimise((change) => {
    const weights = change.map((value, at) => prior[at] + value);
    const gradient = change.map((value) => penalty * value);
    let loss = change.reduce((sum, value) => sum + penalty * value * value / 2, 0);
    for (const alternatives of choices) {
      const chances = softmax(alternatives.map(({ terms }) => terms.reduce((sum, [at, value]) => sum + weights[at] * value, 0)));
      const right = chances.reduce((sum, chance, i) => alternatives[i].right ? sum + chance : sum, Number.MIN_VALUE);
      loss -= Math.log(right);
      alternatives.forEach((alternative, i) => {
        const slope = chances[i] - (alternative.right ? chances[i] / right : 0);
        for (const [at, value] of alternative.terms) gradient[at] += slope * value;
      });
    }
    return { loss, gradient };
  }, stiffness);
  return shift.map((change, at) => prior[at] + change);
}
