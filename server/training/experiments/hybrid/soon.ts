import { linkClosestFirst } from '../../../src/engines/closest-first';
import type { Engine } from '../../../src/engines/engine';
import { accepts, type Attribute, type TreeNode } from '../../../src/engines/hybrid/tree';
import { FEATURES, type Pair, pairOf } from '../../../src/engines/maxent/features';
import { type Agreement, AGREEMENTS } from '../../../src/engines/pair-features';
import type { AlignedDocument } from '../../aligned';
import type { Instance } from '../../learners/c45';
import { soonPairs } from '../../maxent/pairs';
import { classAgreement } from '../soon-classes';

interface SoonAttribute extends Attribute {
  of(pair: Pair): number;
}

/** The other paper's baseline has these too. */
const BINARY = ['I_PRONOUN', 'J_PRONOUN', 'STRING_MATCH', 'J_DEF', 'J_DEM', 'PROPER_NAME', 'ALIAS', 'APPOSITIVE'];

const AGREEMENT_TESTS: Record<string, (pair: Pair) => Agreement> = {
  NUMBER: ({ number }) => number,
  GENDER: ({ gender }) => gender,
  SEMCLASS: ({ i, j }) => classAgreement(i, j),
};

/** The twelve features of Soon, Ng and Lim (2001). */
export const SOON_ATTRIBUTES: readonly SoonAttribute[] = [
  { name: 'DISTANCE', of: ({ sentencesApart }) => sentencesApart },
  ...FEATURES
    .filter(({ name }) => BINARY.includes(name))
    .map(({ name, holds }) => ({ name, values: AGREEMENTS.slice(0, 2), of: (pair: Pair) => (holds(pair) ? 0 : 1) })),
  ...Object.entries(AGREEMENT_TESTS)
    .map(([name, test]) => ({ name, values: AGREEMENTS, of: (pair: Pair) => AGREEMENTS.indexOf(test(pair)) })),
];

export function agreesInEverything(pair: Pair): boolean {
  return Object.values(AGREEMENT_TESTS).every((test) => test(pair) === 'true');
}

export function* soonInstances(documents: readonly AlignedDocument[]): Generator<Instance> {
  for (const { pair, coreferent } of soonPairs(documents)) yield { values: SOON_ATTRIBUTES.map(({ of }) => of(pair)), label: coreferent };
}

export function acceptsPair(tree: TreeNode, pair: Pair): boolean {
  return accepts(tree, (attribute) => SOON_ATTRIBUTES[attribute].of(pair));
}

/** Links each mention, pronouns too, to the closest one in its neighbourhood that passes a test. */
export function baselineEngine(corefer: (pair: Pair) => boolean): Engine {
  return { passes: 1, link: (neighbourhood) => linkClosestFirst(neighbourhood, (i, j) => corefer(pairOf(neighbourhood, i, j))) };
}
