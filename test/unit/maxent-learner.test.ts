import assert from 'node:assert/strict';
import { type Example, MaxentLearner, type MaxentWeights } from '../../server/training/learners/maxent';

function times(count: number, features: string[], ...allowed: number[]): Example[] {
  return Array.from({ length: count }, () => ({ features, allowed }));
}

function checkChances(model: MaxentWeights, features: string[], expected: number[]): void {
  const odds = model.bias.map((bias, label) => Math.exp(features.reduce((sum, name) => sum + model.features.get(name)![label], bias)));
  const total = odds.reduce((sum, value) => sum + value);
  assert.deepEqual(odds.map((value) => Math.round(20 * value / total) / 20), expected);
}

suite('The maximum-entropy learner', () => {
  const examples = [...times(30, ['a'], 0), ...times(10, ['a'], 1), ...times(8, ['b'], 0), ...times(32, ['b'], 1)];

  test('with a slight penalty, probabilities are the observed frequencies', () => {
    const model = new MaxentLearner(examples, 2).fit(0.001);
    checkChances(model, ['a'], [0.75, 0.25]);
    checkChances(model, ['b'], [0.2, 0.8]);
  });

  test('a heavy penalty leaves only the frequencies of the labels', () => {
    checkChances(new MaxentLearner([...examples, ...times(72, ['a'], 1)], 2).fit(10_000), ['b'], [0.25, 0.75]);
  });

  test('an example with several allowed labels leaves their proportions to the other examples', () => {
    const mixed = [...times(60, ['a'], 0, 1), ...times(15, ['a'], 0), ...times(5, ['a'], 1), ...times(20, ['a'], 2)];
    checkChances(new MaxentLearner(mixed, 3).fit(0.001), ['a'], [0.6, 0.2, 0.2]);
  });

  test('a feature that is too rare gets no weights', () => {
    const model = new MaxentLearner([...examples, ...times(1, ['a', 'rare'], 0)], 2, 2).fit(1);
    assert.deepEqual([...model.features.keys()], ['a', 'b']);
  });
});
