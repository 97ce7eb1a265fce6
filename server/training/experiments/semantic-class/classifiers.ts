import { best } from '../../../src/base/collections';
import { memoised } from '../../../src/base/memo';
import { ALL_SETS, type FeatureSets, type PhraseSet } from '../../../src/classes/features';
import type { Mention } from '../../../src/language/types';
import { mentionsIn } from '../../aligned';
import { classTrainer, rankClasses } from '../../classes/trainer';
import type { Read } from '../corpora';
import { type Figure, fractionOf, share } from '../figure';
import { WORDNET_SETS } from './wordnet-sets';

/** Each row chooses its own. One penalty for all would favour the sets that say the same thing in many features. */
const PENALTIES = [0.25, 1, 4];

const NOUN_SETS = { WN_HYP: 'WN_HYP', ...WORDNET_SETS } as const;

export type SetName = PhraseSet | keyof typeof NOUN_SETS;

/** Accuracy over all phrases, over those that are not pronouns, and over all with two guesses. */
type Accuracies = Record<'all' | 'nonPronouns' | 'topTwo', Figure>;

function featureSets(names: readonly string[]): FeatureSets {
  return {
    phrase: ALL_SETS.phrase.filter((name) => names.includes(name)),
    noun: Object.entries(NOUN_SETS).filter(([name]) => names.includes(name)).map(([, set]) => set),
  };
}

function accuraciesOf(rank: ReturnType<typeof rankClasses>): Accuracies {
  const ranksIn = memoised(rank);
  const accuracy = (guesses: number, counted: (mention: Mention) => boolean = () => true): Figure => share((document) => {
    const mentions = mentionsIn(document);
    return fractionOf(ranksIn(document).filter((_, index) => counted(mentions[index])), (place) => place <= guesses);
  });
  return { all: accuracy(1), nonPronouns: accuracy(1, ({ kind }) => kind !== 'pronoun'), topTwo: accuracy(2) };
}

/** Trains a class classifier on both corpora for each combination of feature sets, once. */
export function classifiers(read: Read): (sets: readonly SetName[]) => Accuracies {
  const trained = memoised((key: string): Accuracies => {
    const fit = classTrainer(read('train'), featureSets(key.split(', ')));
    const trials = PENALTIES.map((penalty) => ({ penalty, ...accuraciesOf(rankClasses(fit(penalty))) }));
    const chosen = best(trials, ({ all }) => all(read('dev')));
    console.error(`  trained on ${key}, with penalty ${chosen.penalty}`);
    return chosen;
  });
  return (sets) => trained(sets.toSorted().join(', '));
}
