import { type Pair, pairOf } from '../../src/engines/maxent/features';
import type { Neighbourhood } from '../../src/engines/neighbourhood';
import { type AlignedDocument, classifiedPassages, mergedEntities, neighbourhoodsOf } from '../aligned';

export interface LabelledPair {
  pair: Pair;
  coreferent: boolean;
}

/**
 * The training pairs of Soon, Ng and Lim (2001) for a neighbourhood's last passage:
 * each anaphor with its closest antecedent, and with every mention between the two.
 * @param entities The gold entity of each of the neighbourhood's mentions.
 */
export function* soonPairsIn(neighbourhood: Neighbourhood, entities: (number | undefined)[]): Generator<LabelledPair> {
  for (let j = neighbourhood.first; j < neighbourhood.mentions.length; j++) {
    if (entities[j] === undefined) continue;
    const closest = entities.findLastIndex((entity, i) => i < j && entity === entities[j] && !neighbourhood.nested(i, j));
    if (closest < 0) continue;
    for (let i = closest; i < j; i++) {
      if (!neighbourhood.nested(i, j)) yield { pair: pairOf(neighbourhood, i, j), coreferent: i === closest };
    }
  }
}

export function* soonPairs(documents: readonly AlignedDocument[]): Generator<LabelledPair> {
  for (const document of documents) {
    const entities = mergedEntities(document);
    for (const { neighbourhood, offset } of neighbourhoodsOf(classifiedPassages(document))) {
      yield* soonPairsIn(neighbourhood, entities.slice(offset));
    }
  }
}
