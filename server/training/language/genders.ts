import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { indexWords } from '../../src/base/word-index';
import { type GenderModel, packCount } from '../../src/language/gender-counts';
import type { Step } from '../step';

/** Rarer words are mostly misspellings, and would double the table. */
const LEAST_COUNT = 4;

/** One word, or a first name followed by `!`, then its four counts. */
const ROW = /^([\p{L}][\p{L}'.-]*(?: !)?)\t(\d+ \d+ \d+ \d+)$/gmu;

export const gendersStep: Step = {
  data: 'Bergsma and Lin\'s gender and number counts',
  train(corpora) {
    const folder = join(corpora, 'bergsma-lin');
    const rows = new Map<string, number[]>();
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.gz')).sort()) {
      for (const [, key, columns] of gunzipSync(readFileSync(join(folder, file))).toString().matchAll(ROW)) {
        const counts = columns.split(' ').map(Number);
        if (counts.reduce((sum, count) => sum + count) >= LEAST_COUNT) rows.set(key, counts);
      }
    }
    const { index, values } = indexWords(rows);
    const model: GenderModel = { keys: index, counts: Uint8Array.from(values.flat(), packCount) };
    return { model, scores: { words: rows.size } };
  },
};
