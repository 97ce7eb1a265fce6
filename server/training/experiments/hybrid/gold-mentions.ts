import type { Span } from '../../../src/base/span';
import { loadLanguage } from '../../../src/host/language';
import { markedPhrases } from '../../../src/language/marked-phrases';
import type { Phrase } from '../../../src/language/phrases';
import { splitSentences } from '../../../src/language/sentences';
import { tokensOf } from '../../../src/language/tokens';
import type { ParsedPassage, Sentence } from '../../../src/language/types';
import type { Block } from '../../../src/text/block';
import { proseOf } from '../../../src/text/prose';
import { type AlignedDocument, alignPassages } from '../../aligned';

/** For each sentence, the tokens that each span touches. A span that runs over the end of one of our sentences is cut there. */
function marksIn(sentences: Sentence[], spans: Span[]): Pick<Phrase, 'first' | 'last'>[][] {
  const marks = sentences.map((): Pick<Phrase, 'first' | 'last'>[] => []);
  for (const span of spans) {
    const touches = ({ start, end }: Span): boolean => start < span.end && span.start < end;
    const position = sentences.findIndex((sentence) => sentence.some(touches));
    if (position < 0) continue;
    marks[position].push({ first: sentences[position].findIndex(touches), last: sentences[position].findLastIndex(touches) });
  }
  return marks;
}

function parseMarked(text: string, block: Block, mentions: Span[]): ParsedPassage {
  const sentences = splitSentences(tokensOf(proseOf(text, block)));
  const marks = marksIn(sentences, mentions
    .filter(({ start }) => block.start <= start && start < block.end)
    .map(({ start, end }) => ({ start: start - block.start, end: end - block.start })));
  return loadLanguage().parseSentences(block, sentences, (sentence, position) => markedPhrases(sentence, marks[position]));
}

/** The document with the corpus's mentions in place of ours. Tokens, trees, heads and all else are still ours. */
export function withGoldMentions({ gold, blocks }: AlignedDocument): AlignedDocument {
  const mentions = gold.entities.flatMap((entity) => entity.mentions);
  return alignPassages(gold, blocks, blocks.map((block) => parseMarked(gold.text, block, mentions)));
}
