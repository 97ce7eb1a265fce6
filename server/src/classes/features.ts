import type { Mention } from '../language/types';
import type { WordNet } from '../language/wordnet';

// The feature sets of Huang et al. (2009), sections 3.2 and 3.3.

const HYPERNYM_DEPTH = 6;

/** The paper's phrases come from a chunker, so they stop before any trailing "of ..." or "who ...". */
function baseWords(mention: Mention): string[] {
  return mention.tokens.filter((token) => token.end <= mention.core.end).map((token) => token.lower);
}

/** All of a noun's senses, and their hypernyms to the depth that the paper found best. */
function hypernymsOf(lemma: string, wordNet: WordNet): number[] {
  let level = [...wordNet.senses(lemma)];
  const synsets = new Set(level);
  for (let depth = 0; depth < HYPERNYM_DEPTH; depth++) {
    level = level.flatMap((synset) => [...wordNet.hypernyms(synset)]).filter((synset) => !synsets.has(synset));
    for (const synset of level) synsets.add(synset);
  }
  return [...synsets];
}

const PHRASE_SETS = {
  unigram: (_, words) => words.map((word) => `word ${word}`),
  bigram: (_, words) => words.slice(1).map((word, i) => `pair ${words[i]} ${word}`),
  firstLast: (_, words) => [`first ${words[0]}`, `last ${words.at(-1)}`],
  HW: ({ head }) => [`head ${head.lower}`],
  NE: ({ entity }) => (entity ? [`entity ${entity}`] : []),
} satisfies Record<string, (mention: Mention, words: string[]) => string[]>;

/** These depend on the head's lemma alone, so their sum can be kept. */
const NOUN_SETS = {
  WN_HYP: (lemma, wordNet) => hypernymsOf(lemma, wordNet).map((synset) => `synset ${synset}`),
} satisfies Record<string, (lemma: string, wordNet: WordNet) => string[]>;

export interface FeatureSets {
  phrase: (keyof typeof PHRASE_SETS)[];
  noun: (keyof typeof NOUN_SETS)[];
}

export const ALL_SETS: FeatureSets = { phrase: ['unigram', 'bigram', 'firstLast', 'HW', 'NE'], noun: ['WN_HYP'] };

export function phraseFeatures(mention: Mention, sets: FeatureSets): string[] {
  const words = baseWords(mention);
  const features: string[] = [];
  for (const name of sets.phrase) features.push(...PHRASE_SETS[name](mention, words));
  return features;
}

/** The word to look up in WordNet. A pronoun has none: WordNet would take "he" for helium and "I" for iodine. */
export function nounOf(mention: Mention): string {
  return mention.kind === 'pronoun' ? '' : mention.head.lemma;
}

export function nounFeatures(noun: string, wordNet: WordNet, sets: FeatureSets): string[] {
  return sets.noun.flatMap((name) => NOUN_SETS[name](noun, wordNet));
}
