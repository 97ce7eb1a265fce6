import { words } from '../../src/base/words';
import type { Tree } from './trees';

/** Given names that are also common words. */
export const WORD_NAMES = [...words(`
  Amber April Art Autumn Bill Bob Brook Buck Charity Chase Cliff Daisy Dawn Drew Faith Fern Frank Grace Grant Guy Hazel Heather Holly Hope
  Hunter Iris Ivy Jack Joy June Lily Mark May Mercy Miles Pat Patience Pearl Penny Ray Rich Rob Robin Rose Ruby Sky Sue Summer Violet Will
`)];

/**
 * At the start of a sentence, a capital does not show that "Hope" or "Will" is a name.
 * These are the sentences that open with a one-word subject, with such a name in its place.
 */
export function withWordNames(trees: Tree[], random: () => number): Tree[] {
  return trees
    .filter(([first, second]) => first.relation === 'nsubj' && (first.tag === 'NNP' || /^(He|She)$/.test(first.word)) && /^VB[DZ]/.test(second?.tag))
    .filter((tree) => tree.length < 18)
    .map(([first, ...rest]) => [{ ...first, word: WORD_NAMES[Math.floor(random() * WORD_NAMES.length)], tag: 'NNP' }, ...rest]);
}
