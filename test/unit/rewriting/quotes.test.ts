import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { quoteEdits } from '../../../server/src/features/rewriting/project-edits';
import { isWordingOf, touchedQuotes, wordingIn } from '../../../server/src/features/rewriting/touched-quotes';
import { quotesFor } from '../../../server/src/project/format';
import { parseProject } from '../../../server/src/project/parse';
import { findQuote } from '../../../server/src/project/quotes';
import { type Edit, rewrite, unmapped } from '../../../server/src/text/rewrite';
import { unmark } from '../check';

function edited(text: string, edits: Edit[]): string {
  return rewrite(unmapped(text), edits).text;
}

function subsetsOf<Item>([first, ...rest]: Item[]): Item[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Proposes new words for each span in brackets, in a text that has one correction. Its quote is given as JSON has it. */
async function propose(marked: string, newWords: string[], written: string) {
  const { text, spans } = unmark(marked);
  const proposals = spans.map((span, index) => ({ ...span, text: newWords[index], change: String(index), doubt: undefined }));
  const json = `{ "version": 1, "files": { "a": { "corrections": [{ "mention": "${written}", "refersTo": null }] } } }`;
  const [touched] = await touchedQuotes(parseProject(json).project, 'a', text, proposals, NO_PAUSE);
  return { text, proposals, json, touched };
}

suite('A quote whose words a rewriting changes', () => {
  const CASES: [title: string, marked: string, newWords: string[], quote: string][] = [
    ['pronouns and verbs', 'So [she\'s] lost [her] hat, and [she cries].', ['they\'ve', 'their', 'they cry'], 'So [she]\'s lost her hat, and she cries'],
    ['a name that grows, at either end', '[Tom Hale] came, and he met [Tom].', ['Joe Lee Grey', 'Tom Lee'], 'Hale came, and [he] met Tom'],
    ['a name that shrinks', '[Tom Lee Hale] said he knew [Tom Lee Hale].', ['Joe Hale', 'Joe Hale'], 'Tom Lee Hale said [he] knew Tom Lee Hale'],
    ['an article and a possessive', 'She was [an Elliot], in [James’] hat.', ['a Smith', 'Tom’s'], '[She] was an Elliot, in James’ hat'],
    ['escapes and decomposed accents', '"Go,"\nsaid [Zoe\u0301], and [she] left.', ['Renée', 'he'], String.raw`\"Go,\"\nsaid Zo\u00e9, and [she] left`],
  ];
  for (const [title, marked, newWords, quote] of CASES) {
    test(`it fits the text whichever edits and twins are ticked, for ${title}`, async () => {
      const { text, proposals, json, touched } = await propose(marked, newWords, quote);
      for (const ticked of subsetsOf(proposals)) {
        const twins = quoteEdits(json, [touched]).filter((twin) => ticked.some(({ change }) => change === twin.change));
        const [{ quote: byTwins }] = quotesFor(parseProject(edited(json, twins)).project, 'a');
        const result = edited(text, ticked);
        assert.equal(findQuote(result, byTwins).length, 1, byTwins);
        assert.ok(isWordingOf(touched, byTwins), byTwins);
        assert.deepEqual(findQuote(result, wordingIn(touched, result, text)!), findQuote(result, byTwins));
      }
    });
  }

  test('it is not taken for another quote of the same words', async () => {
    const { touched } = await propose('Then [she] took her coat.', ['he'], 'Then [she] took her coat');
    assert.ok(!isWordingOf(touched, 'Then he took [her] coat'));
  });

  test('it keeps to its own place among lookalikes, and has none once its words are gone', async () => {
    const { text, touched } = await propose('He smiled. [She] smiled.', ['He'], '[She] smiled');
    assert.equal(wordingIn(touched, text, text), '[She] smiled');
    assert.equal(wordingIn(touched, 'He smiled. She frowned.', text), undefined);
  });
});
