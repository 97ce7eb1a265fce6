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

function spanOf(phrase: string, offset: string): Span {
  return { start: Number(offset), end: Number(offset) + phrase.length };
}

export function readGap(corpora: string, split: Split): Question[] {
  const rows = readFileSync(join(corpora, 'gap', FILES[split]), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [id, text, pronoun, pronounOffset, a, aOffset, aCorefers, b, bOffset, bCorefers] = row.split('\t');
    const candidates = [
      { ...spanOf(a, aOffset), coreferent: aCorefers === 'TRUE' },
      { ...spanOf(b, bOffset), coreferent: bCorefers === 'TRUE' },
    ];
    return { id, text, anaphor: spanOf(pronoun, pronounOffset), candidates };
  });
}
