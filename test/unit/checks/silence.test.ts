import assert from 'node:assert/strict';
import { silencing } from '../../../server/src/features/checks/silence';
import { resolve } from '../../../server/src/index';
import { readBlocks } from '../../../server/src/text/blocks';
import { SILENCERS } from '../../../server/src/text/silencer';
import { edited, problemsIn, type Setting } from './problems';

suite('the comment that silences a finding', () => {
  const WRAPPED = 'Maria met Ann at the station, and the two of them walked\nto the inn by the river. She had a room there, and it\'s\n'
    + 'said that she liked it better than her own house in town.\nThey stayed for a week, and neither was sorry to leave it.\n';

  for (const [kind, comment] of Object.entries(SILENCERS)) {
    const format = kind === 'plaintext' ? 'plaintext' : 'markdown';
    const readingOf = async (text: string) => ({
      blocks: readBlocks(text, format).length,
      chains: (await resolve(text, { engine: 'fast', format })).map(({ mentions }) => mentions.map(({ text, confidence }) => [text, confidence])),
    });

    test(`in ${kind}, it silences its own pronoun alone, and changes no chain`, async () => {
      const setting: Setting = { preset: 'requirements', format };
      const problems = await problemsIn(WRAPPED, setting);
      assert.ok(problems.length > 5);
      for (const problem of problems) {
        const text = edited(WRAPPED, [silencing(WRAPPED, problem, comment)]);
        const others = problems.filter(({ start }) => start !== problem.start);
        assert.deepEqual((await problemsIn(text, setting)).map(({ message }) => message), others.map(({ message }) => message));
        assert.deepEqual(await readingOf(text), await readingOf(WRAPPED));
      }
    });
  }

  test('in a block of HTML, it does not divide the sentence', () => {
    assert.equal(readBlocks(`<p>Ann said that she${SILENCERS.markdown} had won.</p>`, 'markdown').length, 1);
  });

  test('one that is written by hand may follow punctuation and spaces', async () => {
    assert.deepEqual(await problemsIn('Remove the disk from the drive and clean *it*. <!--antecedent-ignore-->'), []);
  });
});
