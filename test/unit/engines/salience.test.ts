import assert from 'node:assert/strict';
import { FACTORS, localFactors, salienceFactors, salienceWeight } from '../../../server/src/engines/salience';
import { marked } from '../marked';

function weightOf(text: string, sentencesAgo = 0): number {
  const { mentions: [mention], sentence } = marked(text);
  return salienceWeight(salienceFactors(mention, sentence), sentencesAgo);
}

suite('Salience', () => {
  test('a subject earns 80, beside recency, head noun and non-adverbial emphasis', () => {
    assert.equal(weightOf('[The dog] barked.'), 100 + 80 + 80 + 50);
  });

  test('the predicate of an existential earns 70', () => {
    assert.equal(weightOf('There is [a house].'), 100 + 70 + 80 + 50);
  });

  test('a direct object earns 50', () => {
    assert.equal(weightOf('We bought [a house].'), 100 + 50 + 80 + 50);
  });

  test('an indirect object and an oblique complement earn 40', () => {
    assert.equal(weightOf('We gave [him] a book.'), 100 + 40 + 80 + 50);
    assert.equal(weightOf('We spoke to [the driver].'), 100 + 40 + 80 + 50);
  });

  test('a phrase inside another loses head noun emphasis', () => {
    assert.equal(weightOf('The roof of [the house] fell.'), 100 + 50);
  });

  test('a phrase in an adverbial that is set off loses 50', () => {
    assert.equal(weightOf('In [the kitchen], we found a note.'), 100 + 40 + 80);
  });

  test('weights halve with each sentence', () => {
    assert.equal(weightOf('[The dog] barked.', 2), 310 / 4);
  });

  test('the same role helps a candidate, and following the pronoun hurts it', () => {
    const { mentions: [dog, cat, it] } = marked('[The dog] chased [the cat], and [it] fell.');
    assert.deepEqual(localFactors(it, dog, false), [FACTORS.parallelism]);
    assert.deepEqual(localFactors(it, cat, false), []);
    assert.equal(salienceWeight(localFactors(it, dog, true)), 35 - 175);
  });
});
