// Whose a pronoun is, as far as an edit may rely on it. docs/rewriting.md has the measurements.
import { antecedentOf, type Occurrence } from '../../analysis/chain';
import { confidenceOf, GUESS } from '../../analysis/confidence';
import { bisect } from '../../base/bisect';
import type { EngineName } from '../../engines/names';

/** From this confidence on, a link from "he" or "she" to a name measures 98% right. No other engine has such a point. */
const SURE_FROM: Partial<Record<EngineName, number>> = { accurate: 0.95 };

/** In mentions: how far before and after one of a character's a pronoun counts as near them. */
const NEAR = { before: 20, after: 100 };

export function isSure(occurrence: Occurrence, engine: EngineName): boolean {
  if (occurrence.correction) return true;
  const antecedent = antecedentOf(occurrence);
  if (!antecedent?.mention.name || !/^s?he$/.test(occurrence.mention.pronoun?.family ?? '')) return false;
  return (confidenceOf(occurrence, antecedent) ?? 0) >= (SURE_FROM[engine] ?? Infinity);
}

export function isGuess(occurrence: Occurrence): boolean {
  return (confidenceOf(occurrence, antecedentOf(occurrence)) ?? 1) < GUESS;
}

export function isNear({ index }: Occurrence, own: Occurrence[]): boolean {
  const nearest = own.at(bisect(own.length, (at) => own[at].index < index - NEAR.after));
  return nearest !== undefined && nearest.index <= index + NEAR.before;
}
