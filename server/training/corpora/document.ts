import type { Span } from '../../src/base/span';
import type { SemanticClass } from '../../src/classes/types';

export interface GoldMention extends Span {
  /** Whether the corpus marks it as a proper name. */
  proper: boolean;
  /** Where its head word starts, if the corpus says. */
  head?: number;
}

export interface GoldEntity {
  mentions: GoldMention[];
  /** The classes that would be right: GUM's places may be any of three. */
  classes: SemanticClass[];
  /** For an appositive or predicate that LitBank keeps in a chain of its own, the index of the entity that it describes. */
  describes?: number;
}

/** Raw text with its chains. */
export interface GoldDocument {
  id: string;
  /** What the corpus marks: every mention, or only those of the five ACE classes and vehicles. */
  scope: 'all' | 'ace';
  text: string;
  entities: GoldEntity[];
}
