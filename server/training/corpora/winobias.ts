import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/base/span';

export interface WinoSentence {
  text: string;
  antecedent: Span;
  pronoun: Span;
}

/** Each line brackets an occupation, then the pronouns that refer to it. */
export function readWinoBias(corpora: string, half: 'pro' | 'anti'): WinoSentence[] {
  return [1, 2].flatMap((type) => {
    const lines = readFileSync(join(corpora, 'winobias', `${half}_stereotyped_type${type}.txt.dev`), 'utf8').trim().split('\n');
    return lines.map((line) => {
      const marked = line.replace(/^\d+ /, '');
      const [antecedent, pronoun] = [...marked.matchAll(/\[(.*?)\]/g)].map(({ index, 1: phrase }, pairsBefore) => {
        const start = index - 2 * pairsBefore;
        return { start, end: start + phrase.length };
      });
      return { text: marked.replace(/[[\]]/g, ''), antecedent, pronoun };
    });
  });
}
