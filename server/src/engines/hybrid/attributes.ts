import type { WordNet } from '../../language/wordnet';
import type { Mention } from '../../language/types';
import type { Neighbourhood } from '../neighbourhood';
import {
  type Agreement, bothProperNames, genderAgreement, isDefinite, isDemonstrative, numberAgreement, sameHead, stringMatch,
} from '../pair-features';
import type { Attribute } from './tree';

/** A phrase that is not a pronoun, with what the attributes need of it. */
export interface Markable {
  mention: Mention;
  /** In the neighbourhood. */
  index: number;
  /** The first noun sense of its head, then that sense's direct hypernyms. Empty if the head is not in WordNet. */
  synsets: readonly number[];
}

export interface PairAttribute extends Attribute {
  values: readonly Agreement[];
  /** What each value says, in a reader's words. */
  descriptions: readonly string[];
  /** The index of the pair's value. The paper calls the anaphor i and the candidate j. */
  of(anaphor: Markable, candidate: Markable, neighbourhood: Neighbourhood): number;
}

type PairTest<T> = (...pair: Parameters<PairAttribute['of']>) => T;

const AGREEMENTS: readonly Agreement[] = ['true', 'false', 'unknown'];

function binary(name: string, descriptions: [string, string], test: PairTest<boolean>): PairAttribute {
  return { name, values: AGREEMENTS.slice(0, 2), descriptions, of: (i, j, neighbourhood) => (test(i, j, neighbourhood) ? 0 : 1) };
}

function ternary(name: string, descriptions: [string, string, string], test: PairTest<Agreement>): PairAttribute {
  return { name, values: AGREEMENTS, descriptions, of: (i, j, neighbourhood) => AGREEMENTS.indexOf(test(i, j, neighbourhood)) };
}

function semanticClassAgreement({ synsets: a }: Markable, { synsets: b }: Markable): Agreement {
  if (!a.length || !b.length) return 'unknown';
  return a.includes(b[0]) || b.includes(a[0]) ? 'true' : 'false';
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

/** Finds the markables of neighbourhoods. A mention is in many of them, so its synsets are looked up once. */
export class MarkableFinder {
  private readonly synsets = new WeakMap<Mention, readonly number[]>();

  constructor(private readonly wordNet: WordNet) {}

  markablesOf({ mentions }: Neighbourhood): Markable[] {
    const markables: Markable[] = [];
    mentions.forEach((mention, index) => {
      if (mention.kind !== 'pronoun') markables.push({ mention, index, synsets: this.synsetsOf(mention) });
    });
    return markables;
  }

  private synsetsOf(mention: Mention): readonly number[] {
    let synsets = this.synsets.get(mention);
    if (!synsets) {
      const [sense] = this.wordNet.senses(mention.head.lemma);
      synsets = sense === undefined ? [] : [sense, ...this.wordNet.hypernyms(sense)];
      this.synsets.set(mention, synsets);
    }
    return synsets;
  }
}
