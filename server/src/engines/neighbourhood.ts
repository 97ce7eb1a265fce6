import type { ClassifiedMention, Passage } from '../classes/types';
import { isThirdPerson } from '../language/pronouns';
import type { Sentence } from '../language/types';
import type { Link } from './engine';

/** How far back a block's links can reach. */
export const NEIGHBOURHOOD_TOKENS = 1200;
/** A block counts as at least so many, which bounds the walk through a word list or a file that is not prose. */
const LEAST_BLOCK_TOKENS = 8;

/**
 * A block with the text before it. Mentions are known by their index here, never by identity:
 * two blocks with the same words share one passage.
 */
export class Neighbourhood {
  readonly mentions: ClassifiedMention[] = [];
  /** Index of the first mention of the last passage, the one to be linked. */
  readonly first: number;
  /** For each mention, the index of its passage, and its sentence and paragraph counted from the neighbourhood's start. */
  readonly passageOf: number[] = [];
  readonly sentenceOf: number[] = [];
  readonly paragraphOf: number[] = [];
  readonly isGuided: boolean;

  /**
   * @param draft The previous pass's links for the mentions before `first`; empty in the first pass.
   * @param ownDraft Its links for the rest.
   * @param vectors What a language model made of the last so many mentions.
   */
  constructor(
    readonly passages: readonly Passage[],
    readonly draft: readonly Link[] = [],
    readonly ownDraft?: readonly Link[],
    readonly vectors: readonly Float32Array[] = [],
  ) {
    let sentences = 0;
    let paragraph = 0;
    passages.forEach((passage, index) => {
      if (passage.opensParagraph) paragraph++;
      for (const mention of passage.mentions) {
        this.mentions.push(mention);
        this.passageOf.push(index);
        this.sentenceOf.push(sentences + mention.sentence);
        this.paragraphOf.push(paragraph);
      }
      sentences += passage.sentences.length;
    });
    this.isGuided = passages.some(({ isGuided }) => isGuided);
    this.first = this.mentions.length - passages[passages.length - 1].mentions.length;
  }

  /** The tokens of the sentence that holds a mention. */
  sentenceAround(mention: number): Sentence {
    return this.passages[this.passageOf[mention]].sentences[this.mentions[mention].sentence];
  }

  /** Whether the pronouns that the writer declared let a mention refer to another. A neopronoun needs a name that takes it. */
  allows(anaphor: number, candidate: number): boolean {
    if (!this.isGuided) return true;
    const [own, { takes, kind }] = [this.mentions[anaphor], this.mentions[candidate]];
    if (!isThirdPerson(own)) return true;
    return takes ? takes.includes(own.neopronoun ?? own.pronoun?.family ?? '') : !own.neopronoun || kind === 'nominal';
  }

  /** Whether one of two mentions lies inside the other. */
  nested(a: number, b: number): boolean {
    return this.sentenceOf[a] === this.sentenceOf[b] && this.mentions[Math.max(a, b)].end <= this.mentions[Math.min(a, b)].end;
  }
}

/** Index of the first passage in the neighbourhood of the one at `index`. It asks for no passage outside it. */
export function neighbourhoodStart(index: number, passageAt: (index: number) => Passage, reach = NEIGHBOURHOOD_TOKENS): number {
  let start = index;
  for (let tokens = 0; start > 0 && tokens < reach;) {
    tokens += Math.max(LEAST_BLOCK_TOKENS, passageAt(--start).sentences.reduce((sum, sentence) => sum + sentence.length, 1));
  }
  return start;
}
