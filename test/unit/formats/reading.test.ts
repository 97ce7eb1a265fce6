import assert from 'node:assert/strict';
import { readCorpus } from '../../../server/src/formats/dialects';
import type { CorpusFormat } from '../../../server/src/formats/names';
import { conll, conllu } from '../corpora';
import { chainsOf, CONTRACTED, textOf } from './samples';

suite('Reading a corpus', () => {
  /** @param where What the faulty line holds, and no line before it. */
  function checkFault(text: string, format: CorpusFormat, where: string, message: RegExp): void {
    const line = text.split('\n').findIndex((written) => written.includes(where)) + 1;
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
    checkFault('Maria left.\n', 'conll', 'Maria', /needs a "#begin document"/);
    checkFault(conll('a', 'Ann:(1 left'), 'conll', 'Ann', /1 is never closed/);
    checkFault(conll('a', 'Ann left:1)'), 'conll', 'left', /1 is closed, but none is open/);
    checkFault(conll('a', 'Ann:(x) left'), 'conll', 'Ann', /last column is "\(x\)"/);
    checkFault(conll('a', 'Ann:(1|2) left:7'), 'conll', 'Ann', /2 is closed/);
    checkFault(conll('a', 'Ann left').replace('left  *', 'left'), 'conll', 'left', /5 columns, but the one above has 6/);
    checkFault(conll('a', 'Ann left').replace('#end document', ''), 'conll', 'left', /without "#end document"/);
  });

  test('a fault in CoNLL-U has its line and cause', () => {
    checkFault(conllu('a', 'Ann left').replaceAll('\t', ' '), 'conllu', 'Ann', /10 columns parted by tabs, and this line has 1/);
    checkFault(conllu('a', 'Ann left', 'Go').replace('\n\n', '\n'), 'conllu', 'Go', /number is 1, and should be 3/);
    checkFault(conllu('a', 'Ann:e1 left'), 'conllu', 'Ann', /Entity is "e1"/);
    checkFault(conllu('a', 'Ann:(e1-person left') + conllu('b', 'Go:e1)'), 'conllu', 'Go', /e1 is closed, but none is open/);
    checkFault(conllu('a', 'Ann:(e1[1/2]-person) left'), 'conllu', 'Ann', /e1\[2\/2\] of this mention never comes/);
    checkFault(conllu('a', 'Ann left:(e1[2/2]-person)'), 'conllu', 'left', /has not begun/);
  });
});
