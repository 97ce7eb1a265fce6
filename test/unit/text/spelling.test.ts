import assert from 'node:assert/strict';
import { CODE_END, CODE_START, FORMATS } from '../../../server/src/text/block';
import { read, sourceOf } from './reading';

suite('spelling', () => {
  const spellings: [string, ...string[]][] = [
    ['"It\'s \'ours\'," she said.', '“It’s ‘ours’,” she said.', '«It’s ‹ours›,» she said.', '« It’s ‘ours’, » she said.'],
    ['It\'s Tom\'s', 'It´s Tom`s', 'It′s Tomʼs'],
    ['Ann—not Tom', 'Ann--not Tom', 'Ann --- not Tom', 'Ann - not Tom', 'Ann – not Tom', 'Ann — not Tom', 'Ann—\nnot Tom'],
    ['the 1914-18 Anglo-French pact', 'the 1914–18 Anglo‑French pact'],
    ['Well... she left', 'Well… she left', 'Well. . . she left'],
    ['She is very ill.', '_She_ is _very ill_.', 'She is **very** *ill.*', 'She\u00A0is  ve\u00ADry\till\u200B.'],
    ['Zoë is fine', 'Zoe\u0308 is ﬁne'],
    ['It is snake_case, 2*3 and 4 * 5 or a ** b'],
    ['It is plain', `It ${CODE_START}is${CODE_END} plain`, 'It \x1B[1;32mis\x1B[0m plain'],
  ];
  for (const [expected, ...others] of spellings) {
    test(`every way to type ${expected} reads alike`, () => {
      for (const format of FORMATS) for (const text of [expected, ...others]) assert.deepEqual(read(text, format), [expected]);
    });
  }

  test('an entity cannot open inline code', () => {
    assert.deepEqual(read('It &#xFDD0;is plain', 'markdown'), ['It is plain']);
  });

  test('respelled words map to their source', () => {
    const text = '\uFEFFSo… _Zoe\u0308_ -- the pi\u00ADlot’s\r\n  niece';
    assert.equal(sourceOf('Zoë', text, 'plaintext'), 'Zoe\u0308');
    assert.equal(sourceOf('the pilot\'s niece', text, 'plaintext'), 'the pi\u00ADlot’s\r\n  niece');
  });
});
