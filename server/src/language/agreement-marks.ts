import { words } from '../base/words';
import type { Counts, GenderCounts } from './gender-counts';
import type { Phrase } from './phrases';
import { isIdentifier } from './tokens';
import { genderOfTitle } from './titles';
import type { Gender, GrammaticalNumber, Name, Sentence, Token } from './types';

const PLURAL_QUANTIFIERS = words('these those both many several few others');
const SINGULAR_QUANTIFIERS = words('one 1 each either neither another this that much');

function isDate({ word, dependents }: Token): boolean {
  return /^\d{4}$/.test(word) || dependents.some(({ tag, relation }) => tag === 'NNP' && relation === 'nmod:unmarked');
}

export function numberOf(sentence: Sentence, { head, pronoun, coordination, first, last }: Phrase): GrammaticalNumber {
  if (coordination) return sentence.slice(first, last).some(({ lower }) => lower === 'or' || lower === 'nor') ? 'unknown' : 'plural';
  if (pronoun) return pronoun.number;
  if (head.tag.startsWith('NN')) return head.tag.endsWith('S') ? 'plural' : 'singular';
  if (SINGULAR_QUANTIFIERS.has(head.lower) || isDate(head)) return 'singular';
  return PLURAL_QUANTIFIERS.has(head.lower) || head.tag === 'CD' ? 'plural' : 'unknown';
}

/** A person's first name says more than the surname. For anything else the last word counts. */
export function countsOf({ head }: Pick<Phrase, 'head'>, name: Name | undefined, genders: GenderCounts): Counts | undefined {
  if (!name) return genders.ofWord(head.lemma);
  const { words: parts } = name;
  if (head.entity !== 'person') return genders.ofWord(parts.includes('of') ? parts[0] : parts[parts.length - 1]);
  const [alone, asFirstName] = [genders.ofWord(parts[0]), genders.ofFirstName(parts[0])];
  return parts.length > 1 ? asFirstName ?? alone : alone ?? asFirstName;
}

/** The largest of the three counts; unknown on a tie. */
function likeliest({ masculine, feminine, neuter }: Counts): Gender {
  if (masculine > Math.max(feminine, neuter)) return 'masculine';
  if (feminine > Math.max(masculine, neuter)) return 'feminine';
  return neuter > Math.max(masculine, feminine) ? 'neuter' : 'unknown';
}

function isMostlyPeople(counts: Counts | undefined): counts is Counts {
  return counts !== undefined && counts.masculine + counts.feminine > counts.neuter + counts.plural;
}

/**
 * A lone name's counts are mixed with a thing's or a town's, and the stray pronouns among those are mostly "he".
 * So such counts say nothing of Hope, but a lead for "she" still tells of Charlotte.
 */
function tellingCounts(...sources: (Counts | undefined)[]): Counts | undefined {
  return sources.find(isMostlyPeople) ?? sources.find((counts) => counts && counts.feminine > counts.masculine);
}

function genderOfPerson(counts: Counts, name: Name | undefined, genders: GenderCounts): Gender {
  const telling = name?.words.length === 1 ? tellingCounts(genders.ofFirstName(name.words[0]), counts) : counts;
  return telling ? likeliest({ ...telling, neuter: 0 }) : 'unknown';
}

export function genderOf(phrase: Phrase, name: Name | undefined, genders: GenderCounts): Gender {
  if (phrase.coordination) return 'unknown';
  if (phrase.pronoun) return phrase.pronoun.gender;
  if (isIdentifier(phrase.head)) return 'neuter';
  const byTitle = genderOfTitle(name?.title);
  if (byTitle !== 'unknown') return byTitle;
  const counts = countsOf(phrase, name, genders);
  if (!counts) return 'unknown';
  return phrase.head.entity === 'person' ? genderOfPerson(counts, name, genders) : likeliest(counts);
}
