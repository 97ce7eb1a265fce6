import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { contains } from '../../../server/src/base/span';
import { FORMATS } from '../../../server/src/text/block';
import { anyText, story } from '../../fuzz/texts';
import { edited, problemsIn, unmarked } from './problems';

suite('the fix for a pronoun', () => {
  const FIXES: Record<string, [marked: string, fixed: string]> = {
    'it turns "a" into "the", and takes the pronoun\'s capital': ['Start a server. «It» listens.', 'The server listens.'],
    'it drops the capital that began a sentence': ['A server starts when you call «it».', 'the server.'],
    'it gives a bare plural an article': ['Messages wait until «they» expire.', 'the messages expire.'],
    'it leaves a mass noun bare': ['Water boils when you heat «it».', 'water.'],
    'it keeps the capital of a name': ['Maria left when «she» was ready.', 'Maria was ready.'],
    'it leaves a clause out': ['The list of files that you sent is long, so read «it».', 'the list of files.'],
    'it writes a possessive': ['The server logs «its» state.', 'the server\'s state.'],
    'it writes the possessive of a plural': ['The servers log «their» state.', 'the servers\' state.'],
    'it puts a possessive on the head noun': ['The list of files keeps «its» order.', 'the list\'s order.'],
    'it tells a possessive "her" from the other': ['Maria lost «her» key.', 'Maria\'s key.'],
    'it uses the writer\'s kind of apostrophe': ['The server doesn’t log «its» state.', 'the server’s state.'],
    'it spells out "\'s" as "is"': ['Start the server if «it»\'s idle.', 'the server is idle.'],
    'it spells out "\'s" as "has"': ['Start the server if «it»’s been idle.', 'the server has been idle.'],
    'it spells out "\'re"': ['Delete the files if «they»\'re old.', 'the files are old.'],
    'it spells out "\'d"': ['Maria left because «she»\'d seen enough.', 'Maria had seen enough.'],
    'it makes the verb of a singular "they" agree': ['The user can leave when «they» are ready.', 'the user is ready.'],
    'it keeps inline code, with its case': ['Call `close()`. «It» is safe.', '`close()` is safe.'],
    'it keeps inline code within a phrase': ['Set a `dry_run` flag. «It» is safe.', 'The `dry_run` flag is safe.'],
    'it keeps a link around the phrase': ['Read [a page](guide.md "Guide"). «It» is short.', '[The page](guide.md "Guide") is short.'],
    'it keeps a link and emphasis within the phrase': ['Read the *new* [document][1]. «It» is short.', 'The *new* [document][1] is short.'],
    'it copies no half of a link': ['[Start the server now](a.md). «It» listens.', 'The server listens.'],
    'it puts no link into a link': ['Start [the server](a.md) and [watch «it»](b.md).', 'the server](b.md).'],
    'it joins a phrase that was wrapped': ['> Start the mail\r\n> server. «It» listens.', 'The mail server listens.'],
  };
  for (const [title, [marked, fixed]] of Object.entries(FIXES)) {
    test(title, async () => {
      const [text, start] = [unmarked(marked), marked.indexOf('«')];
      const problem = (await problemsIn(text, { preset: 'requirements' })).find((found) => found.start === start && found.rule === 'any-pronoun');
      const results = problem!.meanings.map(({ fix }) => edited(text, fix).slice(start));
      assert.equal(results.find((result) => result === fixed) ?? results[0], fixed);
    });
  }

  test('a reflexive and an "it" that refers to nothing get no noun', async () => {
    const problems = await problemsIn('It is necessary that the pump resets itself.', { preset: 'requirements' });
    assert.deepEqual(problems.map(({ meanings }) => meanings), [[], []]);
  });
});

suite('checks of any text', () => {
  for (const format of FORMATS) {
    test(`any ${format} gets an answer, and each fix is one line within its pronoun's sentence`, () => {
      return fc.assert(fc.asyncProperty(fc.oneof(anyText(60), story(3)), async (text) => {
        for (const { sentence, meanings } of await problemsIn(text, { preset: 'requirements', format })) {
          for (const edit of meanings.flatMap(({ fix }) => fix)) assert.ok(contains(sentence, edit) && /^.+$/.test(edit.text), edit.text);
        }
      }), { seed: 1, numRuns: 40, plugins: [fc.unbiased()] });
    });
  }
});
