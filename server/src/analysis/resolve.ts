import type { Format } from '../text/block';
import { Analysis } from './analysis';
import { antecedentsIn, type Chain, classOf, nameOf, type Occurrence } from './chain';
import { confidenceOf } from './confidence';
import type { Entity, EntityMention } from './entity';
import { NO_PAUSE } from './pause';
import type { Resolver } from './resolver';

/** Every entity of a text, in the order of their first mentions. */
export async function resolveText(text: string, format: Format, resolver: Resolver): Promise<Entity[]> {
  const { chains } = await new Analysis(resolver).update(text, format).final.whole(NO_PAUSE);
  return chains.map(entityOf);
}

export function entityOf(chain: Chain): Entity {
  const antecedents = antecedentsIn(chain);
  const mentions = chain.occurrences.map((occurrence, rank) => mentionOf(occurrence, antecedents[rank]));
  return { name: nameOf(chain), class: classOf(chain), mentions };
}

function mentionOf(occurrence: Occurrence, antecedent: Occurrence | undefined): EntityMention {
  const { start, end, mention, link } = occurrence;
  const confidence = confidenceOf(occurrence, antecedent);
  return {
    start,
    end,
    text: mention.text,
    classes: mention.classes,
    ...antecedent && { antecedent: { start: antecedent.start, end: antecedent.end } },
    ...confidence !== undefined && { confidence },
    ...link.reasons?.length && { reasons: link.reasons },
    ...link.expletive && { expletive: true },
    ...occurrence.correction && { corrected: true },
  };
}
