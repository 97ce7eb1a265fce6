import type { Span } from '../base/span';
import type { ClassProbabilities, SemanticClass } from '../classes/types';
import type { Format } from '../text/block';
import { Analysis } from './analysis';
import { antecedentsIn, type Chain, classOf, nameOf, type Occurrence } from './chain';
import { confidenceOf } from './confidence';
import { NO_PAUSE } from './pause';
import type { Resolver } from './resolver';

/** Offsets are UTF-16 code units into the text, end exclusive. */
export interface EntityMention extends Span {
  /** Its words, without markup or line breaks. */
  text: string;
  classes: ClassProbabilities;
  /** The nearest earlier mention of the entity that is no pronoun. A pronoun with none has the first later one. */
  antecedent?: Span;
  /** The chance that the antecedent is right, from 0 to 1. The papers' engines give reasons instead. */
  confidence?: number;
  /** Why the engine linked it, the strongest reason first. */
  reasons?: string[];
  /** An "it" that refers to nothing. */
  expletive?: true;
  /** A correction in antecedent.json says what it refers to. */
  corrected?: true;
}

export interface Entity {
  name: string;
  class: SemanticClass;
  mentions: EntityMention[];
}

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
