import { rowOf, type WordIndex } from '../base/word-index';

/** Lists of numbers, end to end: list `i` runs from `starts[i]` to `starts[i + 1]`. */
export interface Lists {
  starts: Uint32Array;
  items: Uint32Array;
}

export interface WordNetModel {
  lemmas: WordIndex;
  partsOfSpeech: Uint8Array;
  senses: Lists;
  hypernyms: Lists;
  topics: Uint8Array;
}

export const PART_OF_SPEECH = { noun: 1, verb: 2, adj: 4, adv: 8 } as const;

/** The lexicographer file `noun.time`. */
export const TIME_TOPIC = 28;

const NONE = new Uint32Array();

function listAt({ starts, items }: Lists, row: number): Uint32Array {
  return row < 0 ? NONE : items.subarray(starts[row], starts[row + 1]);
}

/** WordNet's nouns. Synsets are numbered from 0, and lemmas are in lower case with `_` between words. */
export class WordNet {
  constructor(private readonly model: WordNetModel) {}

  /** The lemma's noun synsets, the most frequent first. */
  senses(lemma: string): Uint32Array {
    return listAt(this.model.senses, rowOf(this.model.lemmas, lemma));
  }

  /** Direct hypernyms, and the classes of which the synset is an instance. */
  hypernyms(synset: number): Uint32Array {
    return listAt(this.model.hypernyms, synset);
  }

  /** The lexicographer file of the lemma's first noun sense, such as person, artifact or time; 0 if it is no noun. */
  topic(lemma: string): number {
    const senses = this.senses(lemma);
    return senses.length ? this.model.topics[senses[0]] : 0;
  }

  /** A union of `PART_OF_SPEECH` bits. */
  partsOfSpeech(lemma: string): number {
    const row = rowOf(this.model.lemmas, lemma);
    return row < 0 ? 0 : this.model.partsOfSpeech[row];
  }
}
