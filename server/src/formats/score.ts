import { append } from '../base/collections';
import { shorten } from '../base/display';
import { bCubed, ceafE, type Chains, muc } from '../metrics/chains';
import { type Score, scoreOf } from '../metrics/counts';
import { type CorpusDocument, idOf, type Row, wordsIn } from './corpus';

export interface CorpusFile {
  name: string;
  documents: CorpusDocument[];
}

export type Scores = Record<'muc' | 'bcub' | 'ceafe', Score>;

/** Mentions match if their spans do. Throws if the two files do not hold the same text. */
export function scoreCorpus(key: CorpusFile, response: CorpusFile): Scores {
  const pairs = pairDocuments(key, response).map((pair) => pair.map(chainsIn));
  const scoreBy = (metric: typeof muc): Score => scoreOf(pairs.map(([expected, found]) => metric(expected, found)));
  return { muc: scoreBy(muc), bcub: scoreBy(bCubed), ceafe: scoreBy(ceafE) };
}

function chainsIn({ rows, mentions }: CorpusDocument): Chains<string> {
  const placeOf = (row: number): string => `${rows[row].word}.${rows[row].empty}`;
  const chains = new Map<string, string[]>();
  for (const { entity, parts } of mentions) append(chains, entity, parts.map(({ first, last }) => `${placeOf(first)}-${placeOf(last)}`).join());
  return [...chains.values()];
}

/** By name, and those of one name in their order. If any has no name, the order alone decides. */
function pairDocuments(key: CorpusFile, response: CorpusFile): CorpusDocument[][] {
  const allNamed = [key, response].every(({ documents }) => documents.every(({ name }) => name));
  const pairedBy = ({ name }: CorpusDocument): string => (allNamed ? idOf(name) : '');
  const unpaired = Map.groupBy(response.documents, pairedBy);
  const lacks = (file: CorpusFile, other: CorpusFile, { name, firstLine }: CorpusDocument): Error => (
    new Error(`${file.name} lacks the document "${shorten(name)}" of ${other.name}:${firstLine + 1}`)
  );
  const pairs = key.documents.map((expected) => {
    const found = unpaired.get(pairedBy(expected))?.shift();
    if (!found) throw lacks(response, key, expected);
    const stray = firstStrayWord(wordsIn(expected), wordsIn(found));
    if (stray === undefined) return [expected, found];
    throw new Error(`the tokens do not line up: ${describeWord(key, expected, stray)}, but ${describeWord(response, found, stray)}`);
  });
  const [extra] = [...unpaired.values()].flat();
  if (extra) throw lacks(key, response, extra);
  return pairs;
}

/**
 * Where two documents part, if they differ in length or in most words of a sentence.
 * A few words may differ: tools respell brackets and quotation marks, and the reference scorer's own tests rename some.
 */
function firstStrayWord(key: Row[], response: Row[]): number | undefined {
  const differs = ({ word, form }: Row): boolean => response[word]?.form !== form;
  if (key.length !== response.length) return key.find(differs)?.word ?? key.length;
  const sentences = Map.groupBy(key, ({ sentence }) => sentence).values();
  return sentences.find((rows) => rows.filter(differs).length > Math.max(rows.length / 2, 1))?.find(differs)?.word;
}

function describeWord(file: CorpusFile, document: CorpusDocument, word: number): string {
  const words = wordsIn(document);
  const line = document.firstLine + ((words.at(word) ?? words.at(-1))?.line ?? 0) + 1;
  return `${file.name}:${line} ${word < words.length ? `has "${shorten(words[word].form)}"` : 'ends its document'}`;
}
