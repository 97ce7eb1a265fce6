import type { WordNet } from '../language/wordnet';

/** The four questions of Huang et al. (2009), section 3.3. The defaults are the paper's answers. */
interface HypernymOptions {
  depth?: number;
  firstSense?: boolean;
  /** The features for a synset that lies so many levels above the noun. */
  encode?(synset: number, level: number): string[];
}

/** The senses, then their hypernyms, and so on up. A synset is in the lowest level that reaches it. */
export function hypernymLevels(senses: Iterable<number>, wordNet: WordNet, depth = Infinity): number[][] {
  const seen = new Set<number>();
  const levels: number[][] = [];
  for (let level = [...senses]; level.length > 0 && levels.length <= depth;) {
    levels.push(level);
    for (const synset of level) seen.add(synset);
    level = [...new Set(level.flatMap((synset) => [...wordNet.hypernyms(synset)]))].filter((synset) => !seen.has(synset));
  }
  return levels;
}

/** WN_HYP: a noun's senses and their hypernyms. */
export function wnHyp({ depth = 6, firstSense = false, encode = (synset) => [`synset ${synset}`] }: HypernymOptions = {}) {
  return (lemma: string, wordNet: WordNet): string[] => {
    const levels = hypernymLevels(wordNet.senses(lemma).subarray(0, firstSense ? 1 : undefined), wordNet, depth);
    return [...new Set(levels.flatMap((synsets, level) => synsets.flatMap((synset) => encode(synset, level))))];
  };
}
