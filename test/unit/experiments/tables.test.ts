import assert from 'node:assert/strict';
import { tablesOf } from '../../../server/training/experiments/tables';
import { documentOf } from './gold';

suite('The experiments', () => {
  const story = '[The woman]0 bought [a lamp]1. [She]0 lit [the lamp]1. [It]1 pleased [the woman]0.';
  const documents = [documentOf(story, 'ace'), documentOf(story)];
  const progress = console.error;
  suiteSetup(() => console.error = () => undefined);
  suiteTeardown(() => console.error = progress);

  test('every table has a heading, and as many cells in each row as in its header', () => {
    for (const [name, blocksOf] of Object.entries(tablesOf(() => documents))) {
      const [heading, ...blocks] = blocksOf();
      assert.match(heading, /^## /, name);
      for (const block of blocks.filter((text) => text.startsWith('|'))) {
        assert.equal(new Set(block.split('\n').map((row) => row.split('|').length)).size, 1, block);
        assert.doesNotMatch(block, /NaN|undefined/);
      }
    }
  });

  test('a table that is asked for alone is as it is among the others', () => {
    const tables = tablesOf(() => documents);
    tables['class-4']();
    assert.deepEqual(tables['class-5'](), tablesOf(() => documents)['class-5']());
  });
});
