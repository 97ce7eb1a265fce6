import assert from 'node:assert/strict';
import { accepts, type Attribute, pathThrough } from '../../server/src/engines/hybrid/tree';
import { type Instance, learnTree } from '../../server/training/learners/c45';
import { pessimisticErrors } from '../../server/training/learners/c45-errors';
import { printTree } from '../../server/training/learners/c45-print';
import { bestTest } from '../../server/training/learners/c45-split';

/** Values, then how many positive and negative instances have them. */
type Table = [values: number[], positives: number, negatives: number][];

function instancesOf(table: Table): Instance[] {
  return table.flatMap(([values, positives, negatives]) => Array.from({ length: positives + negatives }, (_, i) => (
    { values, label: i < positives }
  )));
}

function nominal(name: string, size = 2): Attribute {
  return { name, values: Array.from({ length: size }, (_, value) => String(value)) };
}

function branches(attributes: Attribute[], table: Table, confidence?: number): string[] {
  return printTree(learnTree(attributes, instancesOf(table), confidence), attributes).split('\n').slice(0, -3);
}

function firstTested(attributes: Attribute[], table: Table): string | undefined {
  const chosen = bestTest(table.map(([values, positives, negatives]) => ({ values, positives, negatives })), attributes);
  return chosen && attributes[chosen.attribute].name;
}

/** Quinlan's fourteen days, on which a game was or was not played. */
const WEATHER: Attribute[] = [
  { name: 'outlook', values: ['sunny', 'overcast', 'rainy'] },
  { name: 'temperature' },
  { name: 'humidity' },
  { name: 'windy', values: ['no', 'yes'] },
];
const DAYS: Table = [
  [[0, 85, 85, 0], 0, 1], [[0, 80, 90, 1], 0, 1], [[0, 72, 95, 0], 0, 1], [[0, 69, 70, 0], 1, 0], [[0, 75, 70, 1], 1, 0],
  [[1, 83, 86, 0], 1, 0], [[1, 64, 65, 1], 1, 0], [[1, 72, 90, 1], 1, 0], [[1, 81, 75, 0], 1, 0],
  [[2, 70, 96, 0], 1, 0], [[2, 68, 80, 0], 1, 0], [[2, 75, 80, 0], 1, 0], [[2, 65, 70, 1], 0, 1], [[2, 71, 91, 1], 0, 1],
];

suite('C4.5', () => {
  test('the weather data give the textbook tree, in the form of Figure 1', () => {
    assert.equal(printTree(learnTree(WEATHER, instancesOf(DAYS)), WEATHER), [
      'outlook = sunny',
      '|   humidity <= 70: true(2.0)',
      '|   humidity > 70: false(3.0)',
      'outlook = overcast: true(4.0)',
      'outlook = rainy',
      '|   windy = no: true(3.0)',
      '|   windy = yes: false(2.0)',
      '',
      'Number of Leaves  : 5',
      'Size of the tree : 8',
    ].join('\n'));
  });

  test('an instance follows its values to a leaf', () => {
    const tree = learnTree(WEATHER, instancesOf(DAYS));
    assert.equal(accepts(tree, (attribute) => [0, 90, 70, 1][attribute]), true);
    assert.equal(accepts(tree, (attribute) => [0, 90, 71, 1][attribute]), false);
    assert.deepEqual(pathThrough(tree, (attribute) => [2, 90, 71, 1][attribute]), [0, 3]);
  });

  test('of two tests with equal gain, the one with fewer branches wins', () => {
    const table: Table = [[[0, 0], 5, 0], [[1, 0], 5, 0], [[2, 1], 0, 5], [[3, 1], 0, 5]];
    assert.equal(firstTested([nominal('many', 4), nominal('few')], table), 'few');
  });

  test('a test of less than average gain loses, whatever its ratio', () => {
    const table: Table = [[[1, 0], 4, 0], [[0, 0], 28, 18], [[0, 1], 18, 32]];
    assert.equal(firstTested([nominal('rare'), nominal('common')], table), 'common');
  });

  test('a split needs two branches of two instances', () => {
    assert.equal(firstTested([nominal('a')], [[[0], 9, 0], [[1], 0, 1]]), undefined);
    assert.equal(firstTested([nominal('a')], [[[0], 9, 0], [[1], 0, 2]]), 'a');
  });

  test('an empty leaf takes the majority of its parent', () => {
    assert.equal(branches([nominal('a', 3)], [[[0], 9, 0], [[1], 0, 5]])[2], 'a = 2: true(0.0)');
    assert.equal(branches([nominal('a', 3)], [[[0], 5, 0], [[1], 0, 9]])[2], 'a = 2: false(0.0)');
  });

  test('pessimistic error rates are the textbook ones', () => {
    const rate = (weight: number, errors: number): string => (pessimisticErrors(weight, errors, 0.25) / weight).toFixed(3);
    assert.deepEqual([rate(6, 0), rate(9, 0), rate(1, 0)], ['0.206', '0.143', '0.750']);
    assert.ok(Math.abs(Number(rate(16, 1)) - 0.157) < 0.005);
  });

  test('a lower confidence prunes more', () => {
    const table: Table = [[[0], 9, 3], [[1], 2, 3]];
    assert.deepEqual(branches([nominal('a')], table, 0.5), ['a = 0: true(12.0/3.0)', 'a = 1: false(5.0/2.0)']);
    assert.deepEqual(branches([nominal('a')], table, 0.1), [': true(17.0/6.0)']);
  });

  test('the largest branch is raised over a test that it makes needless', () => {
    const attributes = [nominal('a'), nominal('b')];
    const table: Table = [[[0, 0], 5, 0], [[1, 0], 6, 4], [[1, 1], 2, 6]];
    assert.equal(firstTested(attributes, table), 'a');
    assert.deepEqual(branches(attributes, table), ['b = 0: true(15.0/4.0)', 'b = 1: false(8.0/2.0)']);
  });

  test('no instances give a tree that rejects everything', () => {
    assert.deepEqual(branches([nominal('a')], []), [': false(0.0)']);
  });
});
