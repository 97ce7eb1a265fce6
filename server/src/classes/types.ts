import type { Mention, ParsedPassage } from '../language/types';

export const SEMANTIC_CLASSES = ['PER', 'ORG', 'GPE', 'FAC', 'LOC', 'OTHER'] as const;

export type SemanticClass = typeof SEMANTIC_CLASSES[number];

export type ClassProbabilities = Record<SemanticClass, number>;

export interface ClassifiedMention extends Mention {
  classes: ClassProbabilities;
  /** The most probable class and the next: the paper's l1 and l2. */
  firstClass: SemanticClass;
  secondClass: SemanticClass;
  /** For engines: the only families of third-person pronouns that may refer to it, if the writer has said. */
  takes?: readonly string[];
  /** For engines: the true family of a pronoun that is shown to them as "she". */
  neopronoun?: string;
}

export interface Passage extends ParsedPassage {
  mentions: ClassifiedMention[];
  /** For engines: whether some of its mentions are shown as the writer wants them read. */
  isGuided?: boolean;
}
