import type { Span } from '../base/span';
import type { BlockKind } from '../text/block';

export type NamedEntity = 'person' | 'organization' | 'location';

/** Spans in a passage are source offsets, counted from the start of its block. */
export interface Token extends Span {
  word: string;
  lower: string;
  /** In lower case. */
  lemma: string;
  /** Penn Treebank tag. */
  tag: string;
  /** Position in the sentence. */
  index: number;
  /** Index of the token that this one depends on; -1 for the root. */
  head: number;
  /** Universal Dependencies relation to the head, with subtypes such as `nmod:poss`. */
  relation: string;
  /** The tokens that depend on this one, in order. */
  dependents: Token[];
  entity: NamedEntity | undefined;
  /** Which of the passage's quotations holds the token; -1 in narration. */
  quotation: number;
  spaceBefore: boolean;
}

export type Sentence = Token[];

export type GrammaticalNumber = 'singular' | 'plural' | 'unknown';
export type Gender = 'masculine' | 'feminine' | 'neuter' | 'unknown';

/** A conjunct has the role of its coordination. `existential` is "there is *a house*", `agent` is "seen by *Ann*". */
export type Role =
  | 'subject' | 'existential' | 'agent' | 'object' | 'indirect' | 'oblique' | 'possessor' | 'predicate'
  | 'appositive' | 'vocative' | 'complement' | 'modifier' | 'other';

export interface Pronoun {
  person: 1 | 2 | 3;
  form: 'personal' | 'possessive' | 'reflexive' | 'reciprocal' | 'demonstrative';
  /** The subject form that stands for the whole set: "she" for "her" and "herself". */
  family: string;
}

/** The parts of a proper name, in lower case: "Miss Jane Bennet" has the title `miss` and the words `jane`, `bennet`. */
export interface Name {
  title: string | undefined;
  words: string[];
  /** The given names that its first word can be a nickname for. */
  longForms: readonly string[];
}

export interface Mention extends Span {
  /** The words as a reader would quote them: no markup and no line breaks. */
  text: string;
  /** What a highlight covers: the head and the words before it, less any nested mention. */
  core: Span;
  /** Index of its sentence in the passage. */
  sentence: number;
  tokens: Token[];
  /** For a coordination, the head of its first member. */
  head: Token;
  kind: 'pronoun' | 'name' | 'nominal' | 'coordination';
  pronoun: Pronoun | undefined;
  name: Name | undefined;
  role: Role;
  number: GrammaticalNumber;
  gender: Gender;
  entity: NamedEntity | undefined;
  /** Index in the passage of the smallest mention around this one; -1 if there is none. */
  parent: number;
}

/** All that is known of one block's language. It does not depend on where the block stands. */
export interface ParsedPassage {
  kind: BlockKind;
  opensParagraph: boolean;
  sentences: Sentence[];
  /** By start, and the longer first. */
  mentions: Mention[];
}
