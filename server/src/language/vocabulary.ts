import { hashText } from '../base/hash';
import { memoised } from '../base/memo';
import { rowOf, type WordIndex } from '../base/word-index';
import { type GenderCounts, profileOf } from './gender-counts';
import { isCode } from './tokens';
import type { Token } from './types';
import type { WordNet } from './wordnet';

/** What unlabelled text says of each word. */
export interface ClusterModel {
  words: WordIndex;
  /** Words that are used alike share a cluster, so a model can treat a word that it never saw like one that it did. */
  coarse: Uint16Array;
  fine: Uint16Array;
  /** From 1 to 5: how often the word has a capital in mid-sentence. */
  capitals: Uint8Array;
}

/** All that the models know of a spelling, as hashes and small numbers. */
export interface Word {
  lower: number;
  shape: number;
  prefix: number;
  suffix1: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
  coarse: number;
  fine: number;
  capitals: number;
  /** WordNet's parts of speech for the word, and for what is left without its ending. */
  partsOfSpeech: number;
  topic: number;
  gender: number;
  firstNameGender: number;
}

export const NO_WORD: Word = {
  lower: -1, shape: -1, prefix: -1, suffix1: -1, suffix2: -1, suffix3: -1, suffix4: -1, coarse: -1, fine: -1, capitals: -1,
  partsOfSpeech: -1, topic: -1, gender: -1, firstNameGender: -1,
};

/** A sentence must parse the same about a woman as about a man. */
const SAME_SYNTAX = new Map([['she', 'he'], ['She', 'He'], ['herself', 'himself']]);

/** Inline code reads as a name that no model has seen. */
const CODE_STAND_IN = 'Xqzt';

const MOST_REMEMBERED = 50_000;

/** Numbers of one length are used alike. */
export function clusterKey(spelling: string): string {
  return spelling.toLowerCase().replace(/\d/g, '0');
}

function shapeOf(spelling: string): string {
  return spelling.replace(/\p{Lu}/gu, 'X').replace(/\p{Ll}/gu, 'x').replace(/\d/g, '0').replace(/(x|X{2}|0{4})[xX0]*?\1+/g, '$1');
}

function small(text: string): number {
  return hashText(text) >> 1;
}

export class Vocabulary {
  readonly lookUp = memoised((spelling: string) => this.describe(SAME_SYNTAX.get(spelling) ?? spelling), MOST_REMEMBERED);

  constructor(private readonly clusters: ClusterModel, private readonly wordNet: WordNet, private readonly genders: GenderCounts) {}

  wordOf(token: Token): Word {
    return this.lookUp(isCode(token) ? CODE_STAND_IN : token.word);
  }

  private describe(spelling: string): Word {
    const key = clusterKey(spelling);
    const row = rowOf(this.clusters.words, key);
    const stem = key.replace(/(e?s|ed|ing)$/, '');
    const asStem = stem === key ? 0 : this.wordNet.partsOfSpeech(stem) | this.wordNet.partsOfSpeech(`${stem}e`);
    return {
      lower: small(key),
      shape: small(shapeOf(spelling)),
      prefix: small(key.slice(0, 3)),
      suffix1: small(key.slice(-1)),
      suffix2: small(key.slice(-2)),
      suffix3: small(key.slice(-3)),
      suffix4: small(key.slice(-4)),
      coarse: row < 0 ? 0 : 1 + this.clusters.coarse[row],
      fine: row < 0 ? 0 : 1 + this.clusters.fine[row],
      capitals: row < 0 ? 0 : this.clusters.capitals[row],
      partsOfSpeech: this.wordNet.partsOfSpeech(key) + 16 * asStem,
      topic: this.wordNet.topic(key) || this.wordNet.topic(key.replace(/s$/, '')),
      gender: profileOf(this.genders.ofWord(key)),
      firstNameGender: profileOf(this.genders.ofFirstName(key)),
    };
  }
}
