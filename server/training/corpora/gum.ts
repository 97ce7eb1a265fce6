import type { Span } from '../../src/base/span';
import type { SemanticClass } from '../../src/classes/types';
import { type CorpusDocument, wordsIn } from '../../src/formats/corpus';
import { detokenise } from '../../src/formats/detokenise';
import type { Split } from '../step';
import { type ConlluToken, readDocuments, tokenAt } from './conllu';
import type { GoldDocument, GoldEntity, GoldMention } from './document';
import { gumFiles } from './treebanks';

const CLASSES_OF_TYPE: Record<string, SemanticClass[]> = { person: ['PER'], organization: ['ORG'], place: ['GPE', 'FAC', 'LOC'] };

function mentionOf(tokens: (ConlluToken & Span)[]): GoldMention {
  const first = tokens[0];
  const last = tokens[tokens.length - 1];
  const head = tokens.find((token) => token.relation !== 'punct' && (token.head < first.index || token.head > last.index)) ?? first;
  return { start: first.start, end: last.end, proper: head.tag.startsWith('NNP'), head: head.start };
}

function goldOf(document: CorpusDocument): GoldDocument {
  const rows = wordsIn(document);
  // GUM escapes nothing: each word is as its author typed it.
  const { text, words } = detokenise(rows, rows.map(({ form }) => form));
  const tokens = rows.map((row, index) => ({ ...tokenAt(document, row), ...words[index] }));
  // GUM's mentions have no gaps, and none starts or ends at an empty node.
  const mentions = document.mentions.map(({ entity, type = '', parts: [{ first, last }] }) => (
    { id: entity, type, first: document.rows[first].word, last: document.rows[last].word }
  ));
  const entities = new Map<string, GoldEntity>();
  // In the order in which they end, the inner one first.
  for (const { id, type, first, last } of mentions.sort((a, b) => a.last - b.last || b.first - a.first)) {
    const entity = entities.get(id) ?? { mentions: [], classes: CLASSES_OF_TYPE[type] ?? ['OTHER'] };
    entities.set(id, entity);
    entity.mentions.push(mentionOf(tokens.slice(first, last + 1)));
  }
  return { id: document.name, scope: 'all', text, entities: [...entities.values()] };
}

export function readGum(corpora: string, split: Split): GoldDocument[] {
  return gumFiles(corpora, split).flatMap(readDocuments).map(goldOf);
}
