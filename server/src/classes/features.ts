import type { Mention } from '../language/types';
import type { WordNet } from '../language/wordnet';
import { wnHyp } from './hypernyms';

// The feature sets of Huang et al. (2009), sections 3.2 and 3.3.

/** The paper's phrases come from a chunker, so they stop before any trailing "of ..." or "who ...". */
function baseWords(mention: Mention): string[] {
  return mention.tokens.filter((token) => token.end <= mention.core.end).map((token) => token.lower);
}

const PHRASE_SETS = {
  unigram: (_, words) => words.map((word) => `word ${word}`),
  bigram: (_, words) => words.slice(1).map((word, i) => `pair ${words[i]} ${word}`),
  firstLast: (_, words) => [`first ${words[0]}`, `last ${words.at(-1)}`],
  HW: ({ head }) => [`head ${head.lower}`],
  NE: ({ entity }) => (entity ? [`entity ${entity}`] : []),
} satisfies Record<string, (mention: Mention, words: string[]) => string[]>;

export type PhraseSet = keyof typeof PHRASE_SETS;

/** Features that depend on the head's lemma alone, so that their sum can be kept. */
export type NounSet = (lemma: string, wordNet: WordNet) => string[];

const NOUN_SETS = { WN_HYP: wnHyp() } satisfies Record<string, NounSet>;

export interface FeatureSets {
  phrase: PhraseSet[];
  /** A stored model names its sets. An experiment may bring its own. */
  noun: (keyof typeof NOUN_SETS | NounSet)[];
  /** Unlike the paper, leaves a person's name out of WordNet, which takes Carol for a song. */
  skipsPeople?: boolean;
}

export const ALL_SETS: FeatureSets = { phrase: ['unigram', 'bigram', 'firstLast', 'HW', 'NE'], noun: ['WN_HYP'], skipsPeople: true };

export function phraseFeatures(mention: Mention, sets: FeatureSets): string[] {
  const words = baseWords(mention);
  const features: string[] = [];
  for (const name of sets.phrase) features.push(...PHRASE_SETS[name](mention, words));
  return features;
}

/** The word to look up in WordNet. A pronoun has none: WordNet would take "he" for helium and "I" for iodine. */
export function nounOf({ kind, entity, head }: Mention, sets?: FeatureSets): string {
  const isSkipped = sets?.skipsPeople && kind === 'name' && entity === 'person';
  return kind === 'pronoun' || isSkipped ? '' : head.lemma;
}

export function nounFeatures(noun: string, wordNet: WordNet, sets: FeatureSets): string[] {
  return sets.noun.flatMap((set) => (typeof set === 'string' ? NOUN_SETS[set] : set)(noun, wordNet));
}
