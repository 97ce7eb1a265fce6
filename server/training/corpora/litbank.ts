import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/base/span';
import { SEMANTIC_CLASSES } from '../../src/classes/types';
import type { Split } from '../step';
import type { GoldDocument, GoldEntity } from './document';

function idsOf(corpora: string, split: Split): string[] {
  const names = readFileSync(join(corpora, 'litbank', 'splits', `${split}.ids`), 'utf8').trim().split('\n');
  return names.map((name) => name.replace('_brat.tsv', '')).sort();
}

function bookPath(corpora: string, id: string): string {
  return join(corpora, 'litbank', 'original', `${id}.txt`);
}

function readRows(path: string, separator: string): string[][] {
  return readFileSync(path, 'utf8').trim().split('\n').map((line) => line.split(separator));
}

/** The token files have no paragraph breaks, so the text is cut from the book, which differs from them only in white space. */
function cutExcerpt(book: string, sentences: string[][]): { text: string; spans: Span[][] } {
  const before = book.replace(/\s/g, '').indexOf(sentences.flat().join(''));
  if (before < 0) throw new Error(`the excerpt "${sentences[0].join(' ')}" is not in its book`);
  const printed = /\S/g;
  const advance = (characters: number): number => {
    for (let i = 0; i < characters; i++) printed.test(book);
    return printed.lastIndex;
  };
  advance(before);
  const inBook = sentences.map((tokens) => tokens.map((token) => ({ start: advance(1) - 1, end: advance(token.length - 1) })));
  const origin = inBook[0][0].start;
  return {
    text: book.slice(origin, printed.lastIndex),
    spans: inBook.map((spans) => spans.map(({ start, end }) => ({ start: start - origin, end: end - origin }))),
  };
}

function readEntities(rows: string[][], spans: Span[][]): GoldEntity[] {
  const rowsOf = (...kinds: string[]): string[][] => rows.filter(([kind]) => kinds.includes(kind));
  const chainNames = new Map(rowsOf('COREF').map(([, id, name]) => [id, name]));
  const chainOf = (id: string): string => chainNames.get(id) ?? id;
  const chains = new Map<string, GoldEntity>();
  for (const [, id, firstSentence, firstToken, lastSentence, lastToken, , type, form] of rowsOf('MENTION')) {
    const entity = chains.get(chainOf(id)) ?? { mentions: [], classes: [SEMANTIC_CLASSES.find((name) => name === type) ?? 'OTHER'] };
    chains.set(chainOf(id), entity);
    const [first, last] = [spans[Number(firstSentence)][Number(firstToken)], spans[Number(lastSentence)][Number(lastToken)]];
    entity.mentions.push({ start: first.start, end: last.end, proper: form === 'PROP' });
  }
  const names = [...chains.keys()];
  const entities = [...chains.values()];
  for (const [, description, described] of rowsOf('COP', 'APPOS')) {
    entities[names.indexOf(chainOf(description))].describes = names.indexOf(chainOf(described));
  }
  return entities;
}

function readDocument(corpora: string, id: string): GoldDocument {
  const annotated = join(corpora, 'litbank', 'coref', 'tsv', `${id}_brat`);
  const book = readFileSync(bookPath(corpora, id), 'utf8').replaceAll('\r\n', '\n');
  const { text, spans } = cutExcerpt(book, readRows(`${annotated}.txt`, ' '));
  return { id, scope: 'ace', text, entities: readEntities(readRows(`${annotated}.ann`, '\t'), spans) };
}

export function readLitbank(corpora: string, split: Split): GoldDocument[] {
  return idsOf(corpora, split).map((id) => readDocument(corpora, id));
}

/** Paths of the whole books that a split's excerpts come from. */
export function litbankBooks(corpora: string, split: Split): string[] {
  return idsOf(corpora, split).map((id) => bookPath(corpora, id));
}
