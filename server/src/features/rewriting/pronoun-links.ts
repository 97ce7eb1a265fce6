// Whose a pronoun is, as far as an edit may rely on it. docs/rewriting.md has the measurements.
import { antecedentOf, type Occurrence } from '../../analysis/chain';
import type { Chains } from '../../analysis/chains';
import { confidenceOf, GUESS } from '../../analysis/confidence';
import { bisect } from '../../base/bisect';
import type { EngineName } from '../../engines/names';
import { isHeOrShe } from '../../language/pronouns';
import type { Name } from '../../language/types';

/**
 * From this confidence on, a link from "he" or "she" to a name, with nobody like them in between, measures 98% right.
 * No other engine has such a point. Choose it again whenever the confidence is calibrated again.
 */
const SURE_FROM: Partial<Record<EngineName, number>> = { accurate: 0.95 };

/** In mentions: how far before and after one of a character's a pronoun counts as near them. */
const NEAR = { before: 20, after: 100 };

/** @param isShared Whether someone else goes by a name too. */
export function isSure(occurrence: Occurrence, { occurrences }: Chains, engine: EngineName, isShared: (name: Name) => boolean): boolean {
  if (occurrence.correction) return true;
  const antecedent = antecedentOf(occurrence);
  const name = antecedent?.mention.name;
  if (!antecedent || !name || !isHeOrShe(occurrence.mention.pronoun?.family)) return false;
  const isConfident = (confidenceOf(occurrence, antecedent) ?? 0) >= (SURE_FROM[engine] ?? Infinity);
  if (!isConfident || antecedent.index > occurrence.index) return false;
  return !occurrences.slice(antecedent.index, occurrence.index).some((other) => isRival(other, occurrence)) && !isShared(name);
}

function isRival({ chain, mention: { number, pronoun, role, gender, classes } }: Occurrence, own: Occurrence): boolean {
  if (chain === own.chain || number === 'plural' || (pronoun && pronoun.person < 3) || role === 'predicate' || role === 'appositive') return false;
  return gender === own.mention.gender || (gender === 'unknown' && classes.PER > 0.5);
}

export function isGuess(occurrence: Occurrence): boolean {
  return (confidenceOf(occurrence, antecedentOf(occurrence)) ?? 1) < GUESS;
}

export function isNear({ index }: Occurrence, own: Occurrence[]): boolean {
  const nearest = own.at(bisect(own.length, (at) => own[at].index < index - NEAR.after));
  return nearest !== undefined && nearest.index <= index + NEAR.before;
}
