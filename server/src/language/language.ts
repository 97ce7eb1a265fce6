import type { Block, Prose } from '../text/block';
import { ENTITY_CLASSES, entityFeatures } from './named-entities';
import type { Lexicons } from './lexicons';
import type { Decide } from './linear';
import { mentionsOf } from './mentions';
import { nameTokens } from './names';
import { findPhrases, type Phrase } from './phrases';
import { splitSentences } from './sentences';
import { isIdentifier, tokensOf } from './tokens';
import { quoteTurns } from './turns';
import type { Mention, ParsedPassage, Sentence } from './types';

/** From prose to sentences, trees, names and mentions. */
export class Language {
  /** @param chooseEntity Is told where the name's head starts in its block. */
  constructor(
    private readonly lexicons: Lexicons,
    private readonly analyseSyntax: (sentence: Sentence) => void,
    private readonly chooseEntity: Decide,
  ) {}

  parse(block: Block, prose: Prose): ParsedPassage {
    return this.parseSentences(block, splitSentences(tokensOf(prose)));
  }

  /** @param phrasesOf Is given each sentence once it has its tree, and the sentence's position. */
  parseSentences(
    { kind, opensParagraph }: Block,
    sentences: Sentence[],
    phrasesOf: (sentence: Sentence, position: number) => Phrase[] = findPhrases,
  ): ParsedPassage {
    const mentions: Mention[] = [];
    sentences.forEach((sentence, position) => {
      this.analyseSyntax(sentence);
      const phrases = phrasesOf(sentence, position);
      for (const phrase of phrases) this.recogniseEntity(sentence, phrase);
      mentions.push(...mentionsOf(sentence, position, phrases, mentions.length, this.lexicons));
    });
    quoteTurns(sentences, mentions);
    return { kind, opensParagraph, sentences, mentions };
  }

  private recogniseEntity(sentence: Sentence, phrase: Phrase): void {
    const { head } = phrase;
    if (phrase.coordination || phrase.pronoun || !head.tag.startsWith('NNP') || isIdentifier(head)) return;
    const entity = ENTITY_CLASSES[this.chooseEntity(entityFeatures(sentence, phrase, this.lexicons), head.start)];
    for (const token of nameTokens(sentence, phrase)) token.entity = entity;
  }
}
