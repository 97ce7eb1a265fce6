import type { Neighbourhood } from '../neighbourhood';
import {
  type Agreement, AGREEMENTS, bothProperNames, genderAgreement, isDefinite, isDemonstrative, numberAgreement, sameHead, stringMatch,
} from '../pair-features';
import { type Markable, sameSemanticClass } from './markables';
import type { Attribute } from './tree';

interface PairAttribute extends Attribute {
  values: readonly Agreement[];
  /** What each value says, in a reader's words. */
  descriptions: readonly string[];
  /** The index of the pair's value. The paper calls the anaphor i and the candidate j. */
  of(anaphor: Markable, candidate: Markable, neighbourhood: Neighbourhood): number;
}

type PairTest<T> = (...pair: Parameters<PairAttribute['of']>) => T;

function binary(name: string, descriptions: [string, string], test: PairTest<boolean>): PairAttribute {
  return { name, values: AGREEMENTS.slice(0, 2), descriptions, of: (i, j, neighbourhood) => (test(i, j, neighbourhood) ? 0 : 1) };
}

function ternary(name: string, descriptions: [string, string, string], test: PairTest<Agreement>): PairAttribute {
  return { name, values: AGREEMENTS, descriptions, of: (i, j, neighbourhood) => AGREEMENTS.indexOf(test(i, j, neighbourhood)) };
}

function semanticClassAgreement(i: Markable, j: Markable): Agreement {
  if (i.profile.sense === undefined || j.profile.sense === undefined) return 'unknown';
  return sameSemanticClass(i, j) ? 'true' : 'false';
}

/** The paper's Table 1. A trained tree knows them by their positions here. */
export const ATTRIBUTES: readonly PairAttribute[] = [
  binary('String Match', ['the same words', 'different words'], (i, j) => stringMatch(i.mention, j.mention)),
  binary('Same Head', ['the same head word', 'different head words'], (i, j) => sameHead(i.mention, j.mention)),
  binary('Definite_i', ['opens with "the"', 'does not open with "the"'], (i) => isDefinite(i.mention)),
  binary('Demonstrative_i', ['opens with a demonstrative', 'no demonstrative'], (i) => isDemonstrative(i.mention)),
  binary('Number Agreement', ['the same number', 'different numbers'], (i, j) => numberAgreement(i.mention, j.mention) !== 'false'),
  ternary('Gender Agreement', ['the same gender', 'different genders', 'gender unknown'], (i, j) => genderAgreement(i.mention, j.mention)),
  binary('Both Proper Name', ['both are names', 'not both names'], (i, j) => bothProperNames(i.mention, j.mention)),
  binary('Part of', ['one is inside the other', 'separate phrases'], (i, j, neighbourhood) => neighbourhood.nested(i.index, j.index)),
  ternary('Semantic Class Agreement', ['related meanings', 'unrelated meanings', 'meaning unknown'], semanticClassAgreement),
];
