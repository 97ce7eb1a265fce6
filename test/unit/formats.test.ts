import assert from 'node:assert/strict';
import { ENGINE_NAMES } from '../../server/src/engines/names';
import { wordsIn } from '../../server/src/formats/corpus';
import { detokenise } from '../../server/src/formats/detokenise';
import { readCorpus } from '../../server/src/formats/dialects';
import { CORPUS_FORMATS, type CorpusFormat } from '../../server/src/formats/names';
import { scoreCorpus, type Scores } from '../../server/src/formats/score';
import { chainsIn, conll, conllu, exportText, resolveCorpus } from './corpora';

const chainsOf = (text: string, format: CorpusFormat): string[][] => readCorpus(text, format).flatMap(chainsIn);
const textOf = (text: string, format: CorpusFormat): string => detokenise(wordsIn(readCorpus(text, format)[0])).text;

const CONTRACTED = [
  '# newdoc id = a',
  '# global.Entity = GRP-etype-infstat',
  '# text = Maria\'s gone.',
  '1-2\tMaria\'s\t_\t_\t_\t_\t_\t_\t_\t_',
  '1\tMaria\tMaria\tPROPN\t_\t_\t3\tnsubj\t_\tBridge=4<7|Entity=(7-person-new)|Note=kept',
  '2\t\'s\tbe\tAUX\t_\t_\t3\taux\t_\t_',
  '3\tgone\tgo\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No',
  '4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_',
  '\n',
].join('\n');

suite('reading a corpus', () => {
  function checkFault(text: string, format: CorpusFormat, line: number, message: RegExp): void {
    assert.throws(() => readCorpus(text, format), { line, message });
  }

  test('brackets nest, with or without bars between them, and with any line ends', () => {
    const text = conll('a', 'her:(1|(2) own:(1(3 dog:1)|3) there:1)');
    assert.deepEqual(chainsOf(text.replaceAll('\n', '\r\n'), 'conll'), [['her own dog there', 'own dog'], ['her'], ['own dog']]);
  });

  test('each part of a CoNLL-2012 text is a document', () => {
    const text = conll('a', 'Go') + conll('a', 'Stay').replace('part 000', 'part 001');
    assert.deepEqual(readCorpus(text, 'conll').map(({ name }) => name), ['a', 'a/1']);
  });

  test('CorefUD has empty nodes and discontinuous mentions', () => {
    const text = conllu('a', 'A:(e1[1/2]-person-2 man:e1[1/2]) came who:(e1[2/2]-person-2 sang:e1[2/2]) and _:(e1-person-1) left');
    assert.deepEqual(chainsOf(text, 'conllu'), [['A man … who sang', '_']]);
  });

  test('the header says where an entity has its id', () => {
    const text = conllu('a', 'Ann:(person-1) met Tom:(person-2 Lee:2)').replace('eid-etype-head-other', 'etype-GRP');
    assert.deepEqual(chainsOf(text, 'conllu'), [['Ann'], ['Tom Lee']]);
  });

  test('CoNLL-U gives the spaces, also around a contraction', () => {
    assert.equal(textOf(CONTRACTED, 'conllu'), 'Maria\'s gone.');
  });

  test('in CoNLL-2012 the marks suggest the spaces, and a speech opens a paragraph', () => {
    const text = conll('a', 'Ann -LRB- the boys \' aunt -RRB- did n\'t go .', '" Why , " he asked , " not ? "', '`` No . \'\'');
    assert.equal(textOf(text, 'conll'), 'Ann (the boys\' aunt) didn\'t go.\n\n"Why," he asked, "not?"\n\n“No.”');
  });

  test('a fault in CoNLL-2012 has its line and cause', () => {
    checkFault('Maria left.\n', 'conll', 1, /needs a "#begin document"/);
    checkFault(conll('a', 'Ann:(1 left'), 'conll', 2, /1 is never closed/);
    checkFault(conll('a', 'Ann left:1)'), 'conll', 3, /1 is closed, but none is open/);
    checkFault(conll('a', 'Ann:(x) left'), 'conll', 2, /last column is "\(x\)"/);
    checkFault(conll('a', 'Ann:(1|2) left:7'), 'conll', 2, /2 is closed/);
    checkFault(conll('a', 'Ann left').replace('left  *', 'left'), 'conll', 3, /5 columns, but the one above has 6/);
    checkFault(conll('a', 'Ann left').replace('#end document', ''), 'conll', 3, /without "#end document"/);
  });

  test('a fault in CoNLL-U has its line and cause', () => {
    checkFault(conllu('a', 'Ann left').replaceAll('\t', ' '), 'conllu', 3, /10 columns parted by tabs, and this line has 1/);
    checkFault(conllu('a', 'Ann left', 'Go').replace('\n\n', '\n'), 'conllu', 5, /number is 1, and should be 3/);
    checkFault(conllu('a', 'Ann:e1 left'), 'conllu', 3, /Entity is "e1"/);
    checkFault(conllu('a', 'Ann:(e1-person left') + conllu('b', 'Go:e1)'), 'conllu', 8, /e1 is closed, but none is open/);
    checkFault(conllu('a', 'Ann:(e1[1/2]-person) left'), 'conllu', 3, /e1\[2\/2\] of this mention never comes/);
    checkFault(conllu('a', 'Ann left:(e1[2/2]-person)'), 'conllu', 4, /has not begun/);
  });
});

suite('writing a corpus', () => {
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
    assert.deepEqual(readCorpus(written, 'conllu')[0].rows.map(({ form }) => form).join(' '), 'Tom -LRB- sadly -RRB- lost his way .');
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

suite('scoring a corpus', () => {
  const score = (key: string, response: string): Scores => scoreCorpus(
    { name: 'key', documents: readCorpus(key, 'conll') },
    { name: 'response', documents: readCorpus(response, 'conll') },
  );
  const KEY = conll('a', 'Ann:(1) lost her:(2|(1) hat:2)', 'She:(1) wept');

  test('documents are paired by name, and mentions by span', () => {
    const other = conll('b', 'Tom:(1) hid himself:(1)');
    const { muc, ceafe } = score(KEY + other, other + conll('a', 'Ann:(5) lost her:(5) hat:(6)', 'She wept'));
    assert.deepEqual([muc.recall, muc.precision], [2 / 3, 1]);
    assert.equal(ceafe.recall, (4 / 5 + 1) / 3);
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
