import { readFileSync } from 'node:fs';
import { append } from '../../src/base/collections';
import { type CorpusDocument, type Row, wordsIn } from '../../src/formats/corpus';
import { readCorpus } from '../../src/formats/dialects';

/** A word with the annotators' analysis of it, which the product's reader passes over. */
export interface ConlluToken {
  word: string;
  lemma: string;
  tag: string;
  /** Its own index in the sentence, and its head's: -1 for the root. */
  index: number;
  head: number;
  relation: string;
  spaceAfter: boolean;
}

export interface ConlluSentence {
  tokens: ConlluToken[];
}

export function readDocuments(path: string): CorpusDocument[] {
  return readCorpus(readFileSync(path, 'utf8'), 'conllu');
}

export function tokenAt({ lines }: CorpusDocument, { line, spaceAfter = true }: Row): ConlluToken {
  const [id, word, lemma, , tag, , head, relation] = lines[line].split('\t');
  return { word, lemma, tag, index: Number(id) - 1, head: Number(head) - 1, relation, spaceAfter };
}

export function readSentences(path: string): ConlluSentence[] {
  const sentences = new Map<number, ConlluToken[]>();
  for (const document of readDocuments(path)) for (const row of wordsIn(document)) append(sentences, row.sentence, tokenAt(document, row));
  return [...sentences.values()].map((tokens) => ({ tokens }));
}
