import assert from 'node:assert/strict';
import { bCubed, ceafE, muc } from '../../server/src/metrics/chains';
import { scoreOf } from '../../server/src/metrics/counts';

/** Each word is a chain, and each of its letters a mention. */
const chains = (words: string): string[][] => words.split(' ').map((word) => [...word]);

function check(metric: typeof muc, key: string, response: string, recall: number, precision: number): void {
  const score = scoreOf([metric(chains(key), chains(response))]);
  assert.deepEqual([score.recall.toFixed(9), score.precision.toFixed(9)], [recall.toFixed(9), precision.toFixed(9)]);
}

suite('The metrics', () => {
  test('the same chains in any order score 1', () => {
    for (const metric of [muc, bCubed, ceafE]) check(metric, 'abc de f', 'f ed cab', 1, 1);
  });

  test('an empty side scores 0', () => {
    for (const metric of [muc, bCubed, ceafE]) {
      check(metric, 'ab c', '', 0, 0);
      check(metric, '', 'ab c', 0, 0);
    }
  });

  test('MUC counts the links that hold a chain together, and no lone mention', () => {
    check(muc, 'abcde fg h', 'abc dex fgh', 4 / 5, 4 / 6);
  });

  test('B-cubed gives each mention the share of its chain that is right, and nothing for one that the other side lacks', () => {
    check(bCubed, 'abcde fg h', 'abc dex fgh', (13 / 5 + 2 + 1) / 8, (3 + 4 / 3 + 5 / 3) / 9);
  });

  test('CEAF-e pairs chains for the best total, though the most similar pair is then broken up', () => {
    const best = 2 * 2 / (5 + 2) + 2 * 2 / (2 + 5);
    check(ceafE, 'abcde fg', 'abcfg de', best / 2, best / 2);
  });

  test('CEAF-e pairs each chain once, whichever side has more', () => {
    check(ceafE, 'abcd xy', 'ab c d xy z', (2 / 3 + 1) / 2, (2 / 3 + 1) / 5);
    check(ceafE, 'ab c d xy z', 'abcd xy', (2 / 3 + 1) / 5, (2 / 3 + 1) / 2);
  });

  test('a repeated mention counts once, in its first chain', () => {
    for (const metric of [muc, bCubed, ceafE]) check(metric, 'ab cd', 'abb cda b', 1, 1);
  });

  test('a corpus sums the counts of its documents before it divides', () => {
    const score = scoreOf([muc(chains('abcd'), chains('abcd')), muc(chains('ab'), chains('a b'))]);
    assert.deepEqual(score, { recall: 3 / 4, precision: 1, f1: 6 / 7 });
  });
});
