import assert from 'node:assert/strict';
import type { AlignedDocument } from '../../../server/training/aligned';
import { claimsTable, verdictOn } from '../../../server/training/experiments/claims';
import { bootstrap, share } from '../../../server/training/experiments/figure';
import { documentOf } from './gold';

suite('The bootstrap', () => {
  const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const coins = Array.from({ length: 100 }, (_, i) => i % 2);

  test('a share pools its documents\' counts, and counts one that is drawn twice twice', () => {
    const [short, long] = [{ part: 1, whole: 1 }, { part: 0, whole: 8 }];
    assert.equal(share((document: typeof short) => document)([short, short, long]), 20);
  });

  test('the interval for a hundred fair coins is about 40% to 60%', () => {
    const { value, low, high } = bootstrap(mean, coins);
    assert.equal(value, 0.5);
    assert.ok(Math.abs(low - 0.4) < 0.015 && Math.abs(high - 0.6) < 0.015, `${low} to ${high}`);
  });

  test('it draws the same documents each time', () => {
    const values = coins.map((_, i) => Math.sqrt(i));
    assert.deepEqual(bootstrap(mean, values), bootstrap(mean, values));
  });

  test('a claim holds only if its whole interval is above zero', () => {
    const verdicts = [[1, 3], [0, 3], [-3, 0], [-3, -1]].map(([low, high]) => verdictOn({ value: (low + high) / 2, low, high }));
    assert.deepEqual(verdicts, ['holds', 'not shown', 'not shown', 'reversed']);
  });

  test('two systems are scored on the same draws, so what they share cancels out', () => {
    const documents = (['ace', 'all'] as const).flatMap((scope) => ['Ann left.', 'The old captain left.'].map((text) => documentOf(text, scope)));
    const length = (sample: readonly AlignedDocument[]) => mean(sample.map(({ gold }) => gold.text.length));
    const oneMore = (sample: readonly AlignedDocument[]) => length(sample) + 1;
    const claim = { says: 'More', higher: { ours: oneMore, paper: 3 }, lower: { ours: length, paper: 5 }, documents };
    assert.equal(claimsTable([claim]).split('\n')[2], '| More | −2.0 | +1.0 [+1.0, +1.0] holds | +1.0 [+1.0, +1.0] holds |');
  });
});
