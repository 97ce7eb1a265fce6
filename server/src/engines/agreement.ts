import type { ClassifiedMention } from '../classes/types';
import type { Gender, Mention } from '../language/types';
import { numberAgreement } from './pair-features';

function personOf(mention: Mention): number {
  return mention.pronoun?.person ?? 3;
}

/**
 * The gender counts are of words, not of their uses: they make a "party" masculine and a "child" neuter.
 * So the semantic class says whether a phrase is a person, and the counts only which kind.
 */
function gendersOf({ kind, gender, firstClass }: ClassifiedMention): readonly Gender[] {
  if (kind === 'pronoun') return [gender];
  if (firstClass !== 'PER') return ['neuter'];
  return gender === 'masculine' || gender === 'feminine' ? [gender] : ['masculine', 'feminine'];
}

/** Whether a pronoun and a candidate can match in person, number and gender. What is unknown matches anything. */
export function agrees(pronoun: Mention, candidate: ClassifiedMention): boolean {
  if (personOf(pronoun) !== personOf(candidate) || numberAgreement(pronoun, candidate) === 'false') return false;
  return pronoun.number !== 'singular' || personOf(pronoun) !== 3 || gendersOf(candidate).includes(pronoun.gender);
}
