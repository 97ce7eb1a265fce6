// The library's public types. They import no library, since the package installs none.
import type { Span } from '../base/span';
import type { ClassProbabilities, SemanticClass } from '../classes/types';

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
