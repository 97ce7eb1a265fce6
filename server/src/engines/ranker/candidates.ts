import type { Facts } from './facts';
import type { Scene } from './scene';
import { SORT } from './sorts';

const RECENT_FOR_PRONOUNS = 44;
const RECENT_FOR_PHRASES = 24;
const MOST_RECALLED = 20;

export function isSpeechRole({ sort }: Facts): boolean {
  return sort === SORT.I || sort === SORT.you;
}

/** Whether a pair could be right, by the roughest of tests. */
export function isPlausible(anaphor: Facts, candidate: Facts): boolean {
  const { number, classes } = candidate.mention;
  if (candidate.isPronoun && anaphor.isPronoun) return candidate.key === anaphor.key || (isSpeechRole(anaphor) && isSpeechRole(candidate));
  if (anaphor.masculinity * candidate.masculinity < -2) return false;
  switch (anaphor.sort) {
    case SORT.I: case SORT.you: case SORT.heShe: return number !== 'plural' && classes.PER > 0.3;
    case SORT.it: case SORT.this: return number !== 'plural' && classes.PER < 0.7;
    case SORT.we: case SORT.they: return number !== 'singular';
    default: return number === anaphor.mention.number && candidate.mention.firstClass === anaphor.mention.firstClass;
  }
}

function sharesWord(anaphor: Facts, candidate: Facts): boolean {
  return anaphor.lastWord === candidate.lastWord || anaphor.firstWord === candidate.firstWord
    || anaphor.firstWord === candidate.lastWord || anaphor.lastWord === candidate.firstWord;
}

/** Beyond the recent mentions, only repeated words and people and places that fit are worth a look. */
function isWorthRecalling(anaphor: Facts, candidate: Facts): boolean {
  if (sharesWord(anaphor, candidate)) return true;
  if (anaphor.sort === SORT.indefinite || anaphor.sort === SORT.it || anaphor.sort === SORT.this) return false;
  if (!anaphor.isPronoun && (candidate.isPronoun || (anaphor.mention.firstClass === 'OTHER' && candidate.sort !== SORT.name))) return false;
  return isPlausible(anaphor, candidate) && (candidate.sort !== SORT.indefinite || anaphor.isPronoun);
}

/** In `"I will," said Ann`, "I" looks ahead to Ann, so that Ann is free to look back for her own antecedent. */
function looksAhead(scene: Scene, pronoun: number, later: number): boolean {
  const { role } = scene.facts[later];
  return isSpeechRole(scene.facts[pronoun]) && scene.neighbourhood.passageOf[pronoun] === scene.neighbourhood.passageOf[later]
    && (role === 'addressee' || (scene.facts[pronoun].role === 'quoted' && (role === 'speaker' || role === 'actor')));
}

/** The mentions that an anaphor may be linked to: any that follow it, then the earlier ones from the nearest back. */
export function candidatesOf(scene: Scene, index: number): number[] {
  const { facts } = scene;
  const anaphor = facts[index];
  const candidates: number[] = [];
  for (let later = index + 1; isSpeechRole(anaphor) && later < facts.length; later++) {
    if (looksAhead(scene, index, later)) candidates.push(later);
  }
  const oldest = Math.max(0, index - (anaphor.isPronoun ? RECENT_FOR_PRONOUNS : RECENT_FOR_PHRASES));
  for (let earlier = index - 1; earlier >= oldest; earlier--) if (!looksAhead(scene, earlier, index)) candidates.push(earlier);
  const recalled: number[] = [];
  for (let earlier = oldest - 1; earlier >= 0; earlier--) {
    const candidate = facts[earlier];
    if (!isWorthRecalling(anaphor, candidate)) continue;
    const repeats = sharesWord(anaphor, candidate);
    if (recalled.length >= MOST_RECALLED + (repeats ? 4 : 0) || looksAhead(scene, earlier, index)) continue;
    const seen = recalled.indexOf(candidate.key);
    if (seen >= 0 && (!repeats || recalled.includes(candidate.key, seen + 1))) continue;
    recalled.push(candidate.key);
    candidates.push(earlier);
  }
  const { neighbourhood } = scene;
  return neighbourhood.isGuided ? candidates.filter((candidate) => neighbourhood.allows(index, candidate)) : candidates;
}
