import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { align } from '../../server/training/aligned';
import type { GoldDocument } from '../../server/training/corpora/document';
import { readGum } from '../../server/training/corpora/gum';
import { readLitbank } from '../../server/training/corpora/litbank';

/** Which gold phrase each of our mentions is paired with. */
function pairs(text: string, ...phrases: string[]): Record<string, string> {
  const entities = phrases.map((phrase) => (
    { classes: [], mentions: [{ start: text.indexOf(phrase), end: text.indexOf(phrase) + phrase.length, proper: false }] }
  ));
  const { passages, entityOf } = align({ id: '', scope: 'all', text, entities });
  return Object.fromEntries(passages.flatMap((passage) => passage.mentions).flatMap((mention, index) => (
    entityOf[index] === undefined ? [] : [[mention.text, phrases[entityOf[index]]]]
  )));
}

function readFrom(files: Record<string, string>, read: typeof readGum): GoldDocument {
  const folder = mkdtempSync(join(tmpdir(), 'corpora-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return read(folder, 'dev')[0];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function chainsOf({ text, entities }: GoldDocument): string[][] {
  return entities.map(({ mentions }) => mentions.map(({ start, end }) => text.slice(start, end)));
}

suite('Alignment with gold mentions', () => {
  test('mentions with different spans are paired by their heads', () => {
    assert.deepEqual(pairs('It rained.\n\nThe captain, who was old, left.', 'The captain, who was old'), { 'The captain': 'The captain, who was old' });
  });

  test('a coordination is not paired with its first member', () => {
    assert.deepEqual(pairs('The old man and the boy left.', 'old man'), { 'The old man': 'old man' });
    assert.deepEqual(pairs('The old man and the boy left.', 'man and the boy'), { 'The old man and the boy': 'man and the boy' });
  });

  test('a gold mention is paired once', () => {
    assert.deepEqual(pairs('Mary and Tom left.', 'Mary'), { Mary: 'Mary' });
  });
});

suite('The corpus readers', () => {
  test('a LitBank excerpt keeps the layout of its book', () => {
    const document = readFrom({
      'litbank/splits/dev.ids': '1_tale_brat.tsv\n',
      'litbank/original/1_tale.txt': 'Preface\r\n\r\nAnn, a\r\nnurse, left.\r\n\r\nShe ran. The end',
      'litbank/coref/tsv/1_tale_brat.txt': 'Ann , a nurse , left .\nShe ran .\n',
      'litbank/coref/tsv/1_tale_brat.ann': [
        'MENTION\tT1\t0\t0\t0\t0\tAnn\tPER\tPROP', 'MENTION\tT2\t0\t2\t0\t3\ta nurse\tPER\tNOM', 'MENTION\tT3\t1\t0\t1\t0\tShe\tPER\tPRON',
        'COREF\tT1\tAnn-0', 'COREF\tT3\tAnn-0', 'APPOS\tT2\tT1',
      ].join('\n'),
    }, readLitbank);
    assert.equal(document.text, 'Ann, a\nnurse, left.\n\nShe ran.');
    assert.deepEqual(chainsOf(document), [['Ann', 'She'], ['a\nnurse']]);
    assert.equal(document.entities[1].describes, 0);
  });

  test('GUM mentions nest, and a place may be of three classes', () => {
    const document = readFrom({
      'gum/splits.md': '## dev\n\n  * GUM_tale\n',
      'gum/dep/GUM_tale.conllu': [
        '1\tAnn\tAnn\t_\tNNP\t_\t3\tnmod:poss\t_\tEntity=(1-place-new(2-person-new|SpaceAfter=No',
        '2\t\'s\t\'s\t_\tPOS\t_\t1\tcase\t_\tEntity=2)',
        '3\thouse\thouse\t_\tNN\t_\t0\troot\t_\tEntity=1)',
        '', '# newpar',
        '1\tHers\thers\t_\tPRP\t_\t0\troot\t_\tEntity=(2-person-giv)',
      ].join('\n'),
    }, readGum);
    assert.equal(document.text, 'Ann\'s house\n\nHers');
    assert.deepEqual(chainsOf(document), [['Ann\'s', 'Hers'], ['Ann\'s house']]);
    assert.deepEqual(document.entities[1], { classes: ['GPE', 'FAC', 'LOC'], mentions: [{ start: 0, end: 11, proper: false, head: 6 }] });
  });
});
