import type { Mention, ParsedPassage } from '../language/types';

export const SEMANTIC_CLASSES = ['PER', 'ORG', 'GPE', 'FAC', 'LOC', 'OTHER'] as const;

export type SemanticClass = typeof SEMANTIC_CLASSES[number];

export type ClassProbabilities = Record<SemanticClass, number>;

export interface ClassifiedMention extends Mention {
  classes: ClassProbabilities;
  /** The most probable class and the next: the paper's l1 and l2. */
  firstClass: SemanticClass;
  secondClass: SemanticClass;
}

export interface Passage extends ParsedPassage {
  mentions: ClassifiedMention[];
}
