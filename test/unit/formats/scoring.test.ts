import assert from 'node:assert/strict';
import { readCorpus } from '../../../server/src/formats/dialects';
import type { CorpusFormat } from '../../../server/src/formats/names';
import { scoreCorpus, type Scores } from '../../../server/src/formats/score';
import { conll, conllu, resolveCorpus } from '../corpora';

suite('Scoring a corpus', () => {
  const score = (key: string, response: string, keyFormat: CorpusFormat = 'conll'): Scores => scoreCorpus(
    { name: 'key', documents: readCorpus(key, keyFormat) },
    { name: 'response', documents: readCorpus(response, 'conll') },
  );
  const KEY = conll('a', 'Ann:(1) lost her:(2|(1) hat:2)', 'She:(1) wept');

  test('documents are paired by name, and mentions by span', () => {
    const other = conll('b', 'Tom:(1) hid himself:(1)');
    const { muc, ceafe } = score(KEY + other, other + conll('a', 'Ann:(5) lost her:(5) hat:(6)', 'She wept'));
    assert.deepEqual([muc.recall, muc.precision], [2 / 3, 1]);
    assert.equal(ceafe.recall, (4 / 5 + 1) / 3);
  });

  test('a document without a name is paired by its place in the file', () => {
    const key = conllu('a', 'Tom:(e1) hid himself:(e1)').replace('# newdoc id = a\n', '') + conllu('b', 'Go');
    assert.equal(score(key, conll('key.conllu', 'Tom:(1) hid himself:(1)') + conll('b', 'Go'), 'conllu').muc.f1, 1);
  });

  test('a name with a space is paired with the name that the other format gets for it', async () => {
    const key = conllu('my story', 'Tom:(e1) hid himself:(e1)');
    assert.equal(score(key, await resolveCorpus(key, 'conllu', { to: 'conll', gold: true }), 'conllu').muc.f1, 1);
  });

  test('a respelled word is no obstacle', () => {
    assert.equal(score(KEY, KEY.replace('lost', 'LOST')).bcub.f1, 1);
  });

  test('files whose tokens do not line up are refused, with the place', () => {
    const refusal = (message: string): object => ({ message: `the tokens do not line up: ${message}` });
    assert.throws(() => score(KEY, conll('a', 'Ann her hat', 'She wept')), refusal('key:3 has "lost", but response:3 has "her"'));
    assert.throws(() => score(KEY, conll('a', 'Ann lost her hat')), refusal('key:7 has "She", but response:5 ends its document'));
    assert.throws(() => score(KEY, conll('a', 'Ann lost her hat', 'He sang')), refusal('key:7 has "She", but response:7 has "He"'));
  });

  test('a document that only one file has is refused', () => {
    assert.throws(() => score(KEY + conll('b', 'Go'), KEY), { message: 'response lacks the document "b" of key:11' });
    assert.throws(() => score(KEY, conll('b', 'Go') + KEY), { message: 'key lacks the document "b" of response:1' });
  });
});
