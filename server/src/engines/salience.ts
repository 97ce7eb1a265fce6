import { words } from '../base/words';
import { dependentOf, governorOf } from '../language/tree';
import type { Mention, Role, Sentence, Token } from '../language/types';

export interface SalienceFactor {
  weight: number;
  /** What it says of a mention, in a reader's words. */
  description: string;
}

/** Lappin and Leass's factors and weights. */
export const FACTORS = {
  recency: { weight: 100, description: 'recently mentioned' },
  subject: { weight: 80, description: 'a subject' },
  headNoun: { weight: 80, description: 'not inside another phrase' },
  existential: { weight: 70, description: 'introduced by "there is"' },
  accusative: { weight: 50, description: 'a direct object' },
  nonAdverbial: { weight: 50, description: 'not in an aside' },
  oblique: { weight: 40, description: 'an indirect or prepositional object' },
  parallelism: { weight: 35, description: 'in the same role as the pronoun' },
  cataphora: { weight: -175, description: 'after the pronoun' },
} satisfies Record<string, SalienceFactor>;

const ROLE_FACTORS: Partial<Record<Role, SalienceFactor>> = {
  subject: FACTORS.subject,
  existential: FACTORS.existential,
  object: FACTORS.accusative,
  indirect: FACTORS.oblique,
  oblique: FACTORS.oblique,
  agent: FACTORS.oblique,
};

const SEPARATORS = words(', — ( )');

/** The first or last word of a token's phrase. The parser may hang a separator on either side of it, so that is no part of it. */
function edgeOf(token: Token, side: -1 | 1): Token {
  const outer = token.dependents.filter(({ index, relation }) => relation !== 'punct' && Math.sign(index - token.index) === side);
  return outer.length ? edgeOf(outer[side < 0 ? 0 : outer.length - 1], side) : token;
}

/** Whether a separator stands between a phrase and the head that it depends on: "*In the hall*, a clock struck". */
function isSetOff(phrase: Token, sentence: Sentence): boolean {
  const side = phrase.index < phrase.head ? 1 : -1;
  return SEPARATORS.has(sentence[edgeOf(phrase, side).index + side]?.word);
}

function inAdverbial(token: Token, sentence: Sentence): boolean {
  if (token.relation === 'obl' && dependentOf(token, 'case') && isSetOff(token, sentence)) return true;
  const governor = governorOf(token, sentence);
  return governor !== undefined && inAdverbial(governor, sentence);
}

/** The factors that a mention earns in its own sentence. */
export function salienceFactors(mention: Mention, sentence: Sentence): SalienceFactor[] {
  return [
    FACTORS.recency,
    ROLE_FACTORS[mention.role],
    mention.parent < 0 ? FACTORS.headNoun : undefined,
    inAdverbial(mention.head, sentence) ? undefined : FACTORS.nonAdverbial,
  ].filter((factor) => factor !== undefined);
}

/** The factors that count only while this pronoun is being resolved. */
export function localFactors(pronoun: Mention, candidate: Mention, candidateFollows: boolean): SalienceFactor[] {
  return [
    pronoun.role === candidate.role ? FACTORS.parallelism : undefined,
    candidateFollows ? FACTORS.cataphora : undefined,
  ].filter((factor) => factor !== undefined);
}

/** The factors' total weight, halved for each sentence that has begun since they were earned. */
export function salienceWeight(factors: readonly SalienceFactor[], sentencesAgo = 0): number {
  return factors.reduce((total, { weight }) => total + weight, 0) / 2 ** sentencesAgo;
}
