import type { Chains } from '../../src/metrics/chains';
import type { Fraction } from '../../src/metrics/counts';
import { fractionOf } from './figure';

/** The columns of the hybrid paper's Table 3. */
export interface PronounCounts {
  /** Pronouns that have an antecedent. */
  key: number;
  /** Pronouns that were linked. */
  output: number;
  /** Pronouns that have an antecedent, and were linked to a mention of their own entity. */
  correct: number;
}

function chainNumbers(chains: Chains<number>): Map<number | undefined, number> {
  return new Map(chains.flatMap((chain, number) => chain.map((mention) => [mention, number] as const)));
}

/**
 * Huang et al. (2009), section 4.1: an anaphor is right if it and its closest antecedent end up in one chain.
 * @param key Each chain in the order of the text.
 */
export function anaphorAccuracy(key: Chains<number>, response: Chains<number>): Fraction {
  const chainOf = chainNumbers(response);
  const links = key.flatMap((chain) => chain.slice(1).map((anaphor, before) => [chain[before], anaphor]));
  return fractionOf(links, ([antecedent, anaphor]) => chainOf.has(anaphor) && chainOf.get(anaphor) === chainOf.get(antecedent));
}

/**
 * @param key Each chain in the order of the text.
 * @param partners For each mention, the one that it is linked to.
 */
export function pronounCounts(pronouns: readonly number[], key: Chains<number>, partners: readonly (number | undefined)[]): PronounCounts {
  const entityOf = chainNumbers(key);
  const anaphors = new Set(key.flatMap((chain) => chain.slice(1)));
  const anaphoric = pronouns.filter((pronoun) => anaphors.has(pronoun));
  return {
    key: anaphoric.length,
    output: pronouns.filter((pronoun) => partners[pronoun] !== undefined).length,
    correct: anaphoric.filter((pronoun) => entityOf.get(partners[pronoun]) === entityOf.get(pronoun)).length,
  };
}
