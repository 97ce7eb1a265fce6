import { memoised } from '../../src/base/memo';
import { nounOf } from '../../src/classes/features';
import { hypernymLevels } from '../../src/classes/hypernyms';
import type { Agreement } from '../../src/engines/pair-features';
import { loadWordNet } from '../../src/host/language';
import type { Mention } from '../../src/language/types';

/** The classes of Soon, Ng and Lim (2001), each the first sense of a lemma. A noun takes the first class that it falls under. */
const LEMMAS = {
  female: 'female_person',
  male: 'male_person',
  person: 'person',
  organization: 'organization',
  location: 'location',
  date: 'date',
  time: 'clock_time',
  money: 'money',
  percent: 'percent',
  object: 'physical_object',
};

type SoonClass = keyof typeof LEMMAS;

const CLASS_OF_PRONOUN: Partial<Record<string, SoonClass>> = {
  she: 'female', he: 'male', i: 'person', we: 'person', you: 'person', it: 'object',
};

const classOfNoun = memoised((noun: string): SoonClass | undefined => {
  const wordNet = loadWordNet();
  const ancestors = hypernymLevels(wordNet.senses(noun).subarray(0, 1), wordNet).flat();
  return (Object.keys(LEMMAS) as SoonClass[]).find((name) => ancestors.includes(wordNet.senses(LEMMAS[name])[0]));
});

/** SEMCLASS as Huang et al. (2009) give it in section 4.2: WordNet alone says the class, and only equal classes agree. */
export function headClassAgreement(i: Mention, j: Mention): Agreement {
  const a = classOfNoun(nounOf(i));
  const b = classOfNoun(nounOf(j));
  if (!a || !b) return 'unknown';
  return a === b ? 'true' : 'false';
}

function classOf(mention: Mention): SoonClass | undefined {
  return mention.pronoun ? CLASS_OF_PRONOUN[mention.pronoun.family] : mention.entity ?? classOfNoun(nounOf(mention));
}

function parentOf(name: SoonClass): SoonClass {
  return name === 'female' || name === 'male' || name === 'person' ? 'person' : 'object';
}

/** For the hybrid paper's baseline, where a pronoun can agree: pronouns and names have classes, and a class agrees with its parent. */
export function classAgreement(i: Mention, j: Mention): Agreement {
  const a = classOf(i);
  const b = classOf(j);
  if (!a || !b) return 'unknown';
  return a === b || a === parentOf(b) || b === parentOf(a) ? 'true' : 'false';
}
