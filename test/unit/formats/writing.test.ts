import assert from 'node:assert/strict';
import { ENGINE_NAMES } from '../../../server/src/engines/names';
import { readCorpus } from '../../../server/src/formats/dialects';
import { CORPUS_FORMATS } from '../../../server/src/formats/names';
import { conll, conllu, exportText, resolveCorpus } from '../corpora';
import { chainsOf, CONTRACTED, textOf } from './samples';

suite('Writing a corpus', () => {
  const STORY = 'Maria’s sister thanked Tom. He waved.';

  test('a text becomes CoNLL-2012', async () => {
    assert.equal(await exportText('Tom left. He won.', 'plaintext', 'conll'), [
      '#begin document (my_story); part 000',
      'my_story 0 0 Tom NNP * - - - - * (1)',
      'my_story 0 1 left VBD * - - - - * -',
      'my_story 0 2 . . * - - - - * -',
      '',
      'my_story 0 0 He PRP * - - - - * (1)',
      'my_story 0 1 won VBD * - - - - * -',
      'my_story 0 2 . . * - - - - * -',
      '',
      '#end document\n',
    ].map((line) => (line.startsWith('#') ? line : line.replaceAll(' ', '\t'))).join('\n'));
  });

  test('a text becomes CorefUD, with its tree and each mention\'s type and head', async () => {
    assert.equal(await exportText('Tom’s sister won.', 'plaintext', 'conllu'), [
      '# newdoc id = my_story',
      '# global.Entity = eid-etype-head-other',
      '# newpar',
      '# sent_id = my_story-1',
      '# text = Tom’s sister won.',
      '1 Tom tom _ NNP _ 3 nmod:poss _ Entity=(e1-person-3(e2-person-1)|SpaceAfter=No',
      '2 ’s \'s _ POS _ 1 case _ _',
      '3 sister sister _ NN _ 4 nsubj _ Entity=e1)',
      '4 won win _ VBD _ 0 root _ SpaceAfter=No',
      '5 . . _ . _ 4 punct _ _',
      '\n',
    ].map((line) => (line.startsWith('#') ? line : line.replaceAll(' ', '\t'))).join('\n'));
  });

  test('words keep their spelling and lose their markup', async () => {
    const written = await exportText('“A *well*-known” co-\nowner -- R&amp;D -- ran `make all`.', 'markdown', 'conllu');
    assert.equal(textOf(written, 'conllu'), '“A well-known” co-owner -- R&D -- ran `make all`.');
  });

  for (const format of CORPUS_FORMATS) {
    test(`what was written as ${format} reads back, and resolves to itself`, async () => {
      const written = await exportText(STORY, 'plaintext', format);
      assert.deepEqual(chainsOf(written, format), [['Maria ’s sister'], ['Maria'], ['Tom', 'He']]);
      assert.equal(await resolveCorpus(written, format), written);
    });
  }

  test('a file keeps its documents, sentences, words and other columns', async () => {
    const marked = (he: string): string => (
      conll('a', `Tom:${he} ran half-way . He:${he} fell`, '-LRB- alas -RRB-') + `# a comment\n${conll('b', 'Il ne pleut pas .')}`
    );
    const written = await resolveCorpus(marked('(9)'), 'conll', { gold: true });
    assert.equal(written, marked('(1)'));
  });

  test('an empty last column, as LitBank has it, is filled', async () => {
    const row = (last: string): string => `#begin document (a); part 0\na\t0\t0\tTom\t_\t${last}\n#end document\n`;
    assert.equal(await resolveCorpus(row(''), 'conll'), row('(1)'));
  });

  test('CoNLL-U keeps its contractions and notes, but nothing that names its old entities', async () => {
    const expected = CONTRACTED.replace('GRP-etype-infstat', 'eid-etype-head-other').replace(/Bridge.*new/, 'Entity=(e1-person-1');
    assert.equal(await resolveCorpus(CONTRACTED, 'conllu', { gold: true }), expected);
  });

  test('one format becomes the other with the same words', async () => {
    const written = await resolveCorpus(conll('a', 'Tom -LRB- sadly -RRB- lost his way .'), 'conll', { to: 'conllu' });
    assert.equal(readCorpus(written, 'conllu')[0].rows.map(({ form }) => form).join(' '), 'Tom -LRB- sadly -RRB- lost his way .');
  });

  test('entities are numbered through the whole file', async () => {
    const written = await resolveCorpus(conllu('a', 'Tom left') + conllu('b', 'Tom left'), 'conllu');
    assert.deepEqual(written.match(/\(e\d/g), ['(e1', '(e2']);
  });

  for (const engine of ENGINE_NAMES) {
    test(`${engine} links gold mentions that it would not have found, and finds no others`, async () => {
      const text = conll('a', 'Maria:(1 , who sang:1) , sold the house .', 'She:(2) left:(3) .');
      assert.deepEqual(chainsOf(await resolveCorpus(text, 'conll', { gold: true, engine }), 'conll'), [['Maria , who sang', 'She'], ['left']]);
    });
  }

  test('gold mentions keep their gaps, and an empty node stays alone', async () => {
    const text = conllu('a', 'A:(e1[1/2]-x-2 man:e1[1/2]) came who:(e1[2/2]-x-2 sang:e1[2/2]) .', 'He:(e2-x-1) sat and _:(e2-x-1) ate .');
    assert.deepEqual(chainsOf(await resolveCorpus(text, 'conllu', { gold: true }), 'conllu'), [['A man … who sang', 'He'], ['_']]);
  });

  test('a gold mention may cross a sentence, or the cut in a very long one', async () => {
    const text = conll('a', 'Go:(1 on', 'now:1)', `so:(2 ${'so '.repeat(300)}long:2) it:(3)`);
    assert.deepEqual(chainsOf(await resolveCorpus(text, 'conll', { gold: true }), 'conll').flat().sort(), chainsOf(text, 'conll').flat().sort());
  });
});
