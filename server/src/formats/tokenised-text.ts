import { MOST_CHARACTERS } from '../analysis/analysis';
import { ParsedText } from '../analysis/parsed-text';
import type { Resolver } from '../analysis/resolver';
import { append } from '../base/collections';
import { contains } from '../base/span';
import type { Passage } from '../classes/types';
import type { Language } from '../language/language';
import { markedPhrases } from '../language/marked-phrases';
import { LONGEST_SENTENCE } from '../language/sentences';
import { bareToken } from '../language/tokens';
import type { Sentence } from '../language/types';
import type { Block } from '../text/block';
import { wordsOf } from '../text/prose';
import { findQuotations } from '../text/quotations';
import { type CorpusDocument, LineError, type MarkedMention, type Stretch, wordsIn } from './corpus';
import { detokenise, type PlacedWord } from './detokenise';

/** About as many as a block of prose has at most. */
const BLOCK_WORDS = 200;

export type ParseSentences = (...given: Parameters<Language['parseSentences']>) => Passage;

/** A corpus's document as analysis reads it: with the file's own words and sentences, and its mentions if they are kept. */
export class TokenisedText extends ParsedText {
  private readonly words: PlacedWord[];
  /** For each block, its sentences, as stretches of words. */
  private readonly sentences: Stretch[][];
  /** The mentions that are kept, each with the words that stand for it. One that is all empty nodes has none. */
  readonly kept: Map<MarkedMention, Stretch | undefined> | undefined;
  /** Those words by the first word of their sentence, and counted from it. */
  private readonly marks = new Map<number, Stretch[]>();

  constructor(
    readonly document: CorpusDocument,
    keepsMentions: boolean,
    resolver: Resolver,
    private readonly parseSentences: ParseSentences,
  ) {
    const { text, words } = detokenise(wordsIn(document));
    if (text.length > MOST_CHARACTERS) {
      throw new LineError(document.firstLine, `the document has more than ${MOST_CHARACTERS.toLocaleString('en')} characters of text`);
    }
    const sentences = sentencesByBlock(words);
    super(text, blocksOf(text, words, sentences), resolver);
    this.words = words;
    this.sentences = sentences;
    const sentenceOf = sentences.flat().flatMap((sentence) => words.slice(sentence.first, sentence.last + 1).map(() => sentence));
    this.kept = keepsMentions ? new Map(document.mentions.map((mention) => [mention, this.keep(mention, sentenceOf)])) : undefined;
  }

  /** An engine's mention is continuous and lies in one sentence, so the start of any other stands for it. */
  private keep({ parts }: MarkedMention, sentenceOf: Stretch[]): Stretch | undefined {
    const { rows } = this.document;
    const part = parts.map(({ first, last }) => ({ first: rows[first].word, last: rows[last].word - (rows[last].empty ? 1 : 0) }))
      .find(({ first, last }) => first <= last);
    if (!part) return undefined;
    const sentence = sentenceOf[part.first];
    const last = Math.min(part.last, sentence.last);
    append(this.marks, sentence.first, { first: part.first - sentence.first, last: last - sentence.first });
    return { first: part.first, last };
  }

  protected override parse(index: number): Passage {
    const block = this.blocks[index];
    const stretches = this.sentences[index];
    const source = this.text.slice(block.start, block.end);
    const prose = wordsOf(source, 'plaintext');
    const quotations = findQuotations(prose.text, block.openQuotes).spans.map((span) => prose.toSource(span));
    let previous = '';
    const sentences = stretches.map(({ first, last }): Sentence => this.words.slice(first, last + 1).map(({ start, end }) => {
      const span = { start: start - block.start, end: end - block.start };
      const word = respelled(source.slice(span.start, span.end));
      // Prose has no spaces around a dash.
      const spaceBefore = span.start === 0 || (source[span.start - 1] === ' ' && word !== '—' && previous !== '—');
      previous = word;
      return bareToken(word, span, quotations.findIndex((quotation) => contains(quotation, span)), spaceBefore);
    }));
    const phrasesOf = this.kept && ((sentence: Sentence, position: number) => (
      markedPhrases(sentence, this.marks.get(stretches[position].first) ?? [])
    ));
    return this.parseSentences(block, sentences, phrasesOf);
  }
}

/** Alone, a hyphen would be taken for a dash, and an emphasis mark would vanish. */
function respelled(form: string): string {
  return /^(?:[a-z\d,.]+|-)$/i.test(form) ? form : wordsOf(form, 'plaintext').text || '_';
}

function sentencesByBlock(words: PlacedWord[]): Stretch[][] {
  const sentences: Stretch[] = [];
  words.forEach(({ opensSentence }, index) => {
    const current = sentences.at(-1);
    if (!current || opensSentence || index - current.first === LONGEST_SENTENCE) sentences.push({ first: index, last: index });
    else current.last = index;
  });
  const blocks: Stretch[][] = [];
  for (const sentence of sentences) {
    const current = blocks.at(-1);
    if (!current || words[sentence.first].opensParagraph || sentence.last - current[0].first >= BLOCK_WORDS) blocks.push([sentence]);
    else current.push(sentence);
  }
  return blocks;
}

function blocksOf(text: string, words: PlacedWord[], sentences: Stretch[][]): Block[] {
  let openQuotes = '';
  return sentences.map((stretches, index) => {
    const { start, opensParagraph } = words[stretches[0].first];
    const { end } = words[stretches[stretches.length - 1].last];
    if (opensParagraph) openQuotes = '';
    const block: Block = { start, end, kind: 'paragraph', format: 'plaintext', opensParagraph, openQuotes, key: String(index) };
    openQuotes = findQuotations(wordsOf(text.slice(start, end), 'plaintext').text, openQuotes).open;
    return block;
  });
}
