import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { GoldDocument } from '../../server/training/corpora/document';
import { readGum } from '../../server/training/corpora/gum';
import { readLitbank } from '../../server/training/corpora/litbank';
import { readGumTrees } from '../../server/training/corpora/treebanks';

/** The first thing that a reader finds in a folder of these files. */
function readFrom<Item>(files: Record<string, string>, read: (corpora: string, split: 'dev') => Item[]): Item {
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

  test('a treebank\'s sentence has the words of its contractions, and no empty nodes', () => {
    const { tokens } = readFrom({
      'gum/splits.md': '## dev\n\n  * GUM_tale\n',
      'gum/dep/GUM_tale.conllu': [
        '1-2\tDon\'t\t_\t_\t_\t_\t_\t_\t_\t_',
        '1\tDo\tdo\t_\tVB\t_\t0\troot\t_\t_',
        '2\tn\'t\tnot\t_\tRB\t_\t1\tadvmod\t_\t_',
        '2.1\tgo\tgo\t_\tVB\t_\t_\t_\t_\t_',
      ].join('\n'),
    }, readGumTrees);
    assert.deepEqual(tokens, [
      { word: 'Do', lemma: 'do', tag: 'VB', index: 0, head: -1, relation: 'root', spaceAfter: false },
      { word: 'n\'t', lemma: 'not', tag: 'RB', index: 1, head: 0, relation: 'advmod', spaceAfter: true },
    ]);
  });

  test('GUM mentions nest, and a place may be of three classes', () => {
    const document = readFrom({
      'gum/splits.md': '## dev\n\n  * GUM_tale\n',
      'gum/dep/GUM_tale.conllu': [
        '# global.Entity = GRP-etype-infstat',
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
