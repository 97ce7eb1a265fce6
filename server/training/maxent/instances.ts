import { FEATURES, pairOf } from '../../src/engines/maxent/features';
import type { Neighbourhood } from '../../src/engines/neighbourhood';
import type { Example } from '../learners/maxent';

export const UNRELATED = 0;
export const COREFERENT = 1;

/**
 * The training pairs of Soon, Ng and Lim (2001) for a neighbourhood's last passage:
 * each anaphor with its closest antecedent, and with every mention between the two.
 * @param entities The gold entity of each of the neighbourhood's mentions.
 */
export function* soonInstances(neighbourhood: Neighbourhood, entities: (number | undefined)[]): Generator<Example> {
  for (let j = neighbourhood.first; j < neighbourhood.mentions.length; j++) {
    if (entities[j] === undefined) continue;
    const closest = entities.findLastIndex((entity, i) => i < j && entity === entities[j] && !neighbourhood.nested(i, j));
    if (closest < 0) continue;
    for (let i = closest; i < j; i++) {
      if (neighbourhood.nested(i, j)) continue;
      const pair = pairOf(neighbourhood, i, j);
      const features = FEATURES.filter(({ holds }) => holds(pair)).map(({ name }) => name);
      yield { features, allowed: [i === closest ? COREFERENT : UNRELATED] };
    }
  }
}
