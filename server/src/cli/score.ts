import type { CorpusFormat } from '../formats/names';
import { type CorpusFile, scoreCorpus, type Scores } from '../formats/score';
import { corpusFormatOf } from '../host/files';
import { sum } from '../metrics/counts';
import { faultIn, labelOf, readDocuments } from './input';
import type { ScoreOptions } from './options';
import { print } from './terminal';

const METRICS = [['muc', 'MUC'], ['bcub', 'B-cubed'], ['ceafe', 'CEAF-e']] as const;

export async function scoreFiles(key: string, response: string, { format }: ScoreOptions): Promise<void> {
  const keyFormat = corpusFormatOf(key) ?? 'conll';
  const scores = scoreCorpus(await readScored(key, keyFormat), await readScored(response, corpusFormatOf(response) ?? keyFormat));
  await print(`${format === 'json' ? JSON.stringify(scores) : tableOf(scores)}\n`);
}

async function readScored(file: string, format: CorpusFormat): Promise<CorpusFile> {
  try {
    return { name: labelOf(file), documents: await readDocuments(file, format) };
  } catch (cause) {
    throw new Error(faultIn(file, cause), { cause });
  }
}

function tableOf(scores: Scores): string {
  const percent = (share: number): string => (100 * share).toFixed(2);
  return [
    ['', 'Recall', 'Precision', 'F1'],
    ...METRICS.map(([key, name]) => [name, ...[scores[key].recall, scores[key].precision, scores[key].f1].map(percent)]),
    ['CoNLL', '', '', percent(sum(METRICS, ([key]) => scores[key].f1) / METRICS.length)],
  ].map(([name, ...cells]) => name.padEnd(7) + cells.map((cell) => cell.padStart(11)).join('')).join('\n');
}
