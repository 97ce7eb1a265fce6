import assert from 'node:assert/strict';
import { align } from '../../server/training/aligned';

/** Which gold phrase each of our mentions is paired with. */
function pairs(text: string, ...phrases: string[]): Record<string, string> {
  const entities = phrases.map((phrase) => (
    { classes: [], mentions: [{ start: text.indexOf(phrase), end: text.indexOf(phrase) + phrase.length, proper: false }] }
  ));
  const { passages, entityOf } = align({ id: '', scope: 'all', text, entities });
  return Object.fromEntries(passages.flatMap((passage) => passage.mentions).flatMap((mention, index) => (
    entityOf[index] === undefined ? [] : [[mention.text, phrases[entityOf[index]]]]
  )));
}

suite('Alignment with gold mentions', () => {
  test('mentions with different spans are paired by their heads', () => {
    assert.deepEqual(pairs('It rained.\n\nThe captain, who was old, left.', 'The captain, who was old'), { 'The captain': 'The captain, who was old' });
  });

  test('a coordination is not paired with its first member', () => {
    assert.deepEqual(pairs('The old man and the boy left.', 'old man'), { 'The old man': 'old man' });
    assert.deepEqual(pairs('The old man and the boy left.', 'man and the boy'), { 'The old man and the boy': 'man and the boy' });
  });

  test('a gold mention is paired once', () => {
    assert.deepEqual(pairs('Mary and Tom left.', 'Mary'), { Mary: 'Mary' });
  });
});
