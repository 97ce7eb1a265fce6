import { basename } from 'node:path';
import type { Span } from '../../src/base/span';
import type { SemanticClass } from '../../src/classes/types';
import type { Split } from '../step';
import { type ConlluSentence, type ConlluToken, readConllu } from './conllu';
import type { GoldDocument, GoldEntity, GoldMention } from './document';
import { gumFiles } from './treebanks';

const CLASSES_OF_TYPE: Record<string, SemanticClass[]> = { person: ['PER'], organization: ['ORG'], place: ['GPE', 'FAC', 'LOC'] };

/** In CorefUD, `(7-person-...` opens a mention of entity 7, `7)` closes it, and `(7-person-...)` does both. */
const BRACKET = /\((?<opened>\d+)-(?<type>\w+)[^()]*(?<alone>\))?|(?<closed>\d+)\)/g;

interface Bracketed {
  id: string;
  type: string;
  first: number;
  last: number;
}

function bracketedIn(tokens: ConlluToken[]): Bracketed[] {
  const open: Omit<Bracketed, 'last'>[] = [];
  const complete: Bracketed[] = [];
  tokens.forEach((token, index) => {
    for (const { groups = {} } of (token.misc.Entity ?? '').matchAll(BRACKET)) {
      if (groups.opened) open.push({ id: groups.opened, type: groups.type, first: index });
      const closed = groups.alone ? groups.opened : groups.closed;
      if (closed) complete.push({ ...open.splice(open.findLastIndex(({ id }) => id === closed), 1)[0], last: index });
    }
  });
  return complete;
}

function mentionOf({ first, last }: Bracketed, tokens: ConlluToken[], spans: Span[]): GoldMention {
  const head = tokens.findIndex((token, index) => index >= first && token.relation !== 'punct' && (token.head < first || token.head > last));
  return { start: spans[first].start, end: spans[last].end, proper: tokens[head].tag.startsWith('NNP'), head: spans[head].start };
}

/** In speech, each speaker's turn is a paragraph. */
function opensParagraph(sentence: ConlluSentence, previous: ConlluSentence): boolean {
  const speakerOf = ({ comments }: ConlluSentence): string | undefined => comments.find((line) => line.startsWith('# speaker ='));
  return sentence.comments.includes('# newpar') || speakerOf(sentence) !== speakerOf(previous);
}

function readDocument(path: string): GoldDocument {
  const entities = new Map<string, GoldEntity>();
  let text = '';
  readConllu(path).forEach((sentence, index, sentences) => {
    let gap = index === 0 ? '' : opensParagraph(sentence, sentences[index - 1]) ? '\n\n' : ' ';
    const spans = sentence.tokens.map(({ word, spaceAfter }) => {
      text += gap + word;
      gap = spaceAfter ? ' ' : '';
      return { start: text.length - word.length, end: text.length };
    });
    for (const bracketed of bracketedIn(sentence.tokens)) {
      const entity = entities.get(bracketed.id) ?? { mentions: [], classes: CLASSES_OF_TYPE[bracketed.type] ?? ['OTHER'] };
      entities.set(bracketed.id, entity);
      entity.mentions.push(mentionOf(bracketed, sentence.tokens, spans));
    }
  });
  return { id: basename(path, '.conllu'), scope: 'all', text, entities: [...entities.values()] };
}

export function readGum(corpora: string, split: Split): GoldDocument[] {
  return gumFiles(corpora, split).map(readDocument);
}
