import { ATTRIBUTES } from '../../src/engines/hybrid/attributes';
import { MarkableFinder } from '../../src/engines/hybrid/markables';
import { loadWordNet } from '../../src/host/language';
import { type AlignedDocument, classifiedPassages, neighbourhoodsOf } from '../aligned';
import type { Instance } from '../learners/c45';

/**
 * The paper's training pairs, within each block's neighbourhood: a phrase with every earlier phrase of its chain as positives,
 * and with the other phrases between them as negatives.
 */
export function* trainingPairs(documents: readonly AlignedDocument[]): Generator<Instance> {
  const finder = new MarkableFinder(loadWordNet());
  for (const document of documents) {
    const { gold, entityOf } = document;
    for (const { neighbourhood, offset } of neighbourhoodsOf(classifiedPassages(document))) {
      const markables = finder.markablesOf(neighbourhood);
      const chains = markables.map(({ index }) => entityOf[offset + index]);
      for (const [i, anaphor] of markables.entries()) {
        if (anaphor.index < neighbourhood.first || chains[i] === undefined) continue;
        for (let j = chains.indexOf(chains[i]); j < i; j++) {
          // LitBank marks only some classes, so it says nothing of a phrase that it leaves unmarked.
          if (gold.scope === 'ace' && chains[j] === undefined) continue;
          const values = ATTRIBUTES.map((attribute) => attribute.of(anaphor, markables[j], neighbourhood));
          yield { values, label: chains[j] === chains[i] };
        }
      }
    }
  }
}
