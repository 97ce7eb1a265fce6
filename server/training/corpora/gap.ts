import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/base/span';
import type { Split } from '../step';

/** A text with one pronoun, and the phrases that are known to be or not to be its antecedent. */
export interface Question {
  id: string;
  text: string;
  anaphor: Span;
  candidates: (Span & { coreferent: boolean })[];
}

const FILES: Record<Split, string> = { train: 'gap-development.tsv', dev: 'gap-validation.tsv', test: 'gap-test.tsv' };

export function readGap(corpora: string, split: Split): Question[] {
  const rows = readFileSync(join(corpora, 'gap', FILES[split]), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [id, text, ...columns] = row.split('\t');
    const spanAt = (column: number): Span => {
      const start = Number(columns[column + 1]);
      return { start, end: start + columns[column].length };
    };
    return { id, text, anaphor: spanAt(0), candidates: [2, 5].map((column) => ({ ...spanAt(column), coreferent: columns[column + 2] === 'TRUE' })) };
  });
}
