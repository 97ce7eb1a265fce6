import { best, tally } from '../../../src/base/collections';
import { memoised } from '../../../src/base/memo';
import { once } from '../../../src/base/once';
import type { NounSet } from '../../../src/classes/features';
import { hypernymLevels, wnHyp } from '../../../src/classes/hypernyms';
import { loadWordNet } from '../../../src/host/language';
import { readSynsetWords } from '../../language/wordnet';

/** Table 2: Ng's keywords for PER, ORG, FAC, GPE and LOC. */
const KEYWORDS = [
  'person',
  'social_group',
  'establishment', 'construction', 'building', 'facility', 'workplace',
  'country', 'province', 'government', 'town', 'city', 'administration', 'society', 'island', 'community',
  'dry_land', 'region', 'landmass', 'body_of_water', 'geographical_area', 'geological_formation',
];

const synsetWords = once(readSynsetWords);

/** A synset is among its own ancestors. */
const ancestorsOf = memoised((synset: number) => hypernymLevels([synset], loadWordNet()).flat());

/** For each synset, how many lie below it, plus one. */
const familySizes = once(() => tally(synsetWords().flatMap((_, synset) => ancestorsOf(synset))));

const informationContent = memoised((synset: number) => 1 - Math.log(familySizes().get(synset) ?? 1) / Math.log(synsetWords().length));

function synsetSimilarity(a: number, b: number): number {
  const others = ancestorsOf(b);
  const shared = Math.max(0, ...ancestorsOf(a).filter((synset) => others.includes(synset)).map(informationContent));
  return 1 - (informationContent(a) + informationContent(b) - 2 * shared) / 2;
}

/** The measure of Seco, Veale and Hayes (2004), for the closest senses of two nouns. */
export function similarity(a: string, b: string): number {
  const [senses, others] = [a, b].map((noun) => [...loadWordNet().senses(noun)]);
  return Math.max(...senses.flatMap((sense) => others.map((other) => synsetSimilarity(sense, other))));
}

/** Table 3's rivals to the shipped WN_HYP. */
export const WORDNET_SETS = {
  WN_CLASS(lemma, wordNet) {
    const ancestors = [...wordNet.senses(lemma).subarray(0, 1)].flatMap(ancestorsOf);
    return KEYWORDS.filter((keyword) => wordNet.senses(keyword).some((sense) => ancestors.includes(sense))).map((keyword) => `under ${keyword}`);
  },
  WN_SIM: (lemma, wordNet) => (wordNet.senses(lemma).length ? [`like ${best(KEYWORDS, (keyword) => similarity(lemma, keyword))}`] : []),
  depth1: wnHyp({ depth: 1 }),
  depth3: wnHyp({ depth: 3 }),
  depth9: wnHyp({ depth: 9 }),
  anyDepth: wnHyp({ depth: Infinity }),
  wordForm: wnHyp({ encode: (synset) => synsetWords()[synset].map((word) => `synonym ${word}`) }),
  depthEncoded: wnHyp({ encode: (synset, level) => [`synset ${synset}-${level}`] }),
  firstSynset: wnHyp({ firstSense: true }),
} satisfies Record<string, NounSet>;
