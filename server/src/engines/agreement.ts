import type { ClassifiedMention } from '../classes/types';
import type { Mention } from '../language/types';
import { numberAgreement } from './pair-features';

/** A phrase is ruled out as a person, or as a thing, when the class classifier gives that less than this chance. */
const PLAUSIBLE = 0.2;

function personOf(mention: Mention): number {
  return mention.pronoun?.person ?? 3;
}

/** Nothing but its capital may be known of a rare surname. */
function mayBePerson({ classes, entity, kind, gender }: ClassifiedMention): boolean {
  return classes.PER >= PLAUSIBLE || entity === 'person' || (kind === 'name' && gender !== 'neuter' && entity === undefined);
}

function mayBeThing({ classes, entity }: ClassifiedMention): boolean {
  return 1 - classes.PER >= PLAUSIBLE && entity !== 'person';
}

/**
 * The gender counts are of words, not of their uses, and call many a thing masculine and many a person neuter.
 * So the semantic class says whether a phrase is a person, and the counts only whether that is "he" or "she".
 */
function agreesInGender({ gender }: Mention, candidate: ClassifiedMention): boolean {
  if (gender === 'unknown') return true;
  if (candidate.kind === 'pronoun') return candidate.gender === gender;
  if (gender === 'neuter') return mayBeThing(candidate);
  return mayBePerson(candidate) && candidate.gender !== (gender === 'masculine' ? 'feminine' : 'masculine');
}

/** Whether a pronoun and a candidate can match in person, number and gender. What is unknown matches anything. */
export function agrees(pronoun: Mention, candidate: ClassifiedMention): boolean {
  return personOf(pronoun) === personOf(candidate) && numberAgreement(pronoun, candidate) !== 'false' && agreesInGender(pronoun, candidate);
}
