import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The texts of TNE's training split. */
export function readTneTexts(corpora: string): string[] {
  const lines = gunzipSync(readFileSync(join(corpora, 'tne', 'train.jsonl.gz'))).toString().trim().split('\n');
  return lines.map((line) => (JSON.parse(line) as { text: string }).text);
}
