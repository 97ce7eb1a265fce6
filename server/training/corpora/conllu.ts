import { readFileSync } from 'node:fs';

export interface ConlluToken {
  word: string;
  lemma: string;
  tag: string;
  /** Index in the sentence; -1 for the root. */
  head: number;
  relation: string;
  /** The last column, such as `Entity`. */
  misc: Record<string, string>;
  spaceAfter: boolean;
}

export interface ConlluSentence {
  comments: string[];
  tokens: ConlluToken[];
}

function readMisc(column: string): Record<string, string> {
  return Object.fromEntries(column.split('|').map((pair) => pair.split(/=(.*)/s, 2)));
}

function readSentence(lines: string[]): ConlluSentence {
  const tokens: ConlluToken[] = [];
  // A contraction has a row of its own ("3-4 don't"), which says whether a space follows its last part.
  let contraction = { last: 0, spaceAfter: true };
  for (const line of lines.filter((row) => /^\d+(-\d+)?\t/.test(row))) {
    const [id, word, lemma, , tag, , head, relation, , last] = line.split('\t');
    const misc = readMisc(last);
    const spaceAfter = misc.SpaceAfter !== 'No';
    if (id.includes('-')) {
      contraction = { last: Number(id.split('-')[1]), spaceAfter };
      continue;
    }
    const glued = Number(id) < contraction.last || (Number(id) === contraction.last && !contraction.spaceAfter);
    tokens.push({ word, lemma, tag, head: Number(head) - 1, relation, misc, spaceAfter: spaceAfter && !glued });
  }
  return { comments: lines.filter((line) => line.startsWith('#')), tokens };
}

export function readConllu(path: string): ConlluSentence[] {
  return readFileSync(path, 'utf8').trim().split(/\n\n+/).map((chunk) => readSentence(chunk.split('\n')));
}
