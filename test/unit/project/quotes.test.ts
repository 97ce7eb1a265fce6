import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { QuoteFinder } from '../../../server/src/project/quote-finder';
import { findQuote, quoteAt } from '../../../server/src/project/quotes';
import { unmark } from '../check';

function quoteFor(marked: string): string {
  const { text, spans: [span] } = unmark(marked);
  return quoteAt(text, span);
}

function checkFound(quote: string, marked: string): void {
  const { text, spans } = unmark(marked);
  assert.deepEqual(findQuote(text, quote), spans);
}

suite('A quote', () => {
  test('has four words on each side, on one line and without other brackets', () => {
    assert.equal(quoteFor('One day \\[Maria\\] thanked\r\nTom when [she] left the old house for good.'), 'Maria) thanked Tom when [she] left the old house');
  });

  test('grows until it tells its place from another', () => {
    const again = 'came home late and she went up to bed.';
    assert.equal(quoteFor(`Ann ${again} Jo ${again.replace('she', '[she]')}`), 'up to bed. Jo came home late and [she] went up to bed');
  });

  test('survives other line breaks, punctuation, emphasis and decomposed accents', () => {
    checkFound('"Go," said Zoé, and [she] left', '“Go!” said *Zoe\u0301*\r\nand [she] left.');
  });

  test('fits whole words only', () => {
    checkFound('and [she] left', 'The band she left, and she lefthanded, and ashe left.');
  });

  test('fits each copy of its passage', () => {
    checkFound('Ann said [she] left', 'Ann said [she] left. Ann said [she] left.');
  });

  test('is found after any edits where a fresh search finds it', () => {
    const piece = fc.array(fc.constantFrom('a ', 'b ', 'a b ', 'a', '. ', '𝒜', '𝒞 '), { maxLength: 12 }).map((parts) => parts.join(''));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 5 });
    return fc.assert(fc.property(fc.constantFrom('[a]', 'a [b] a', '[a b] a', 'b [𝒜]'), edits, (quote, changes) => {
      let finder = new QuoteFinder('');
      for (const [place, length, added] of changes) {
        const characters = [...finder.text];
        characters.splice(place % (characters.length + 1), length, added);
        finder = new QuoteFinder(characters.join(''), finder);
        assert.deepEqual(finder.find(quote), findQuote(finder.text, quote));
      }
    }));
  });

  test('finds the word that it was made for, in any text', () => {
    const parts = fc.array(fc.constantFrom('she', 'é', 'e\u0301', '𝒜', '[', ']', ' ', '\n', '😀', '’s', '. '), { maxLength: 40 });
    return fc.assert(fc.property(parts, parts, (before, after) => {
      const start = before.join('').length + 1;
      const text = `${before.join('')} Ann ${after.join('')}`;
      assert.deepEqual(findQuote(text, quoteAt(text, { start, end: start + 3 })), [{ start, end: start + 3 }]);
    }));
  });
});
