import { alias, stringMatch } from '../pair-features';
import type { Facts } from './facts';

export const NAME_RELATIONS = ['none', 'same', 'part', 'nickname', 'acronym', 'otherTitle', 'relative', 'overlap', 'different'] as const;

type NameRelation = typeof NAME_RELATIONS[number];

export function nameRelation(a: Facts, b: Facts): NameRelation {
  const one = a.mention.name;
  const other = b.mention.name;
  if (!one || !other) return 'none';
  if (a.key === b.key) return 'same';
  const shared = one.words.filter((word) => other.words.includes(word)).length;
  if (shared === 0 && (one.longForms.includes(other.words[0]) || other.longForms.includes(one.words[0]))) return 'nickname';
  if (shared === 0) return alias(a.mention, b.mention) ? 'acronym' : 'different';
  if (one.title && other.title && one.title !== other.title) return 'otherTitle';
  if (shared === Math.min(one.words.length, other.words.length)) return 'part';
  return a.lastWord === b.lastWord ? 'relative' : 'overlap';
}

export const WORDINGS = ['unrelated', 'sharedModifier', 'headAsModifier', 'contrast', 'moreSpecific', 'lessSpecific', 'sameModifiers', 'same'] as const;

/** How a phrase's words compare with an earlier one's. "The back door" contrasts with "the front door". */
export function wording(anaphor: Facts, candidate: Facts): typeof WORDINGS[number] {
  if (anaphor.isPronoun || candidate.isPronoun) return anaphor.key === candidate.key ? 'same' : 'unrelated';
  let shared = 0;
  for (const word of anaphor.modifiers) if (candidate.modifiers.includes(word)) shared++;
  if (anaphor.lastWord !== candidate.lastWord) {
    if (candidate.modifiers.includes(anaphor.mention.head.lemma) || anaphor.modifiers.includes(candidate.mention.head.lemma)) return 'headAsModifier';
    return shared ? 'sharedModifier' : 'unrelated';
  }
  if (stringMatch(anaphor.mention, candidate.mention)) return 'same';
  const [adds, drops] = [shared < anaphor.modifiers.length, shared < candidate.modifiers.length];
  if (adds) return drops ? 'contrast' : 'moreSpecific';
  return drops ? 'lessSpecific' : 'sameModifiers';
}

/** 0 if unknown, then: unrelated, synonyms, the anaphor is more general, the candidate is. */
export function meaningRelation(anaphor: Facts, candidate: Facts): number {
  if (!anaphor.senses.length || !candidate.senses.length) return 0;
  for (const sense of anaphor.senses) {
    if (candidate.senses.includes(sense)) return 2;
    if (candidate.hypernyms.has(sense)) return 3;
  }
  return anaphor.hypernyms.has(candidate.senses[0]) ? 4 : 1;
}
