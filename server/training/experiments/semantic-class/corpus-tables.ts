import { SEMANTIC_CLASSES } from '../../../src/classes/types';
import { sum } from '../../../src/metrics/counts';
import type { AlignedDocument } from '../../aligned';
import { rightClasses } from '../../classes/trainer';
import { CORPORA, from, type Read, type Tables } from '../corpora';
import { decimal, NO_FIGURE, table } from '../markdown';

const SPLITS = ['train', 'dev', 'test'] as const;

const ACE_CLASSES = [
  ['ACE 2 train', 55629, 20.29, 7.30, 8.42, 0.61, 0.55, 62.80],
  ['ACE 2 dev', 6181, 20.29, 7.30, 8.42, 0.61, 0.55, 62.80],
  ['ACE 2 test', 15360, 20.48, 7.57, 6.90, 0.85, 0.41, 63.79],
] as const;

const ACE_MENTIONS = [
  ['ACE 2 train', 422, 61810, 22990, 23977, 95.88],
  ['ACE 2 test', 97, 15360, 5561, 5797, 95.93],
];

/** GUM does not say which of three classes a place has. */
const PLACE = 'Any place';

function classShares(documents: AlignedDocument[]): (string | number)[] {
  const labels = documents.flatMap(rightClasses).map((classes) => (classes.length > 1 ? PLACE : classes[0]));
  const counts = [...SEMANTIC_CLASSES, PLACE].map((name) => labels.filter((label) => label === name).length);
  return [labels.length, ...counts.map((count) => (count ? decimal(100 * count / labels.length) : NO_FIGURE))];
}

function mentionCounts(documents: AlignedDocument[]): (string | number)[] {
  const found = sum(documents, (document) => document.found.size);
  const gold = sum(documents.flatMap((document) => document.gold.entities), ({ mentions }) => mentions.length);
  return [documents.length, sum(documents, ({ entityOf }) => entityOf.length), found, gold, decimal(100 * found / gold)];
}

/** Tables 1 and 6, which describe the data. */
export function corpusTables(read: Read): Tables {
  const bySplit = (cells: typeof classShares): (string | number)[][] => (
    CORPORA.flatMap((corpus) => SPLITS.map((split) => [`${corpus} ${split}`, ...cells(from(corpus, read(split)))]))
  );
  return {
    'class-1': () => [
      '## Semantic classes, Table 1: the classes of the extracted phrases',
      table(['', 'Size', ...SEMANTIC_CLASSES, PLACE], [
        ...bySplit(classShares),
        ...ACE_CLASSES.map(([name, size, ...shares]) => [name, size, ...shares.map((share) => share.toFixed(2)), NO_FIGURE]),
      ]),
    ],
    'class-6': () => [
      '## Semantic classes, Table 6: mention recall',
      table(['', 'Texts', 'Extracted', 'Gold and extracted', 'Gold', 'Recall'], [...bySplit(mentionCounts), ...ACE_MENTIONS]),
    ],
  };
}
