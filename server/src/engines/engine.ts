import type { Neighbourhood } from './neighbourhood';
import type { WindowText } from './ranker/window-text';

/** A candidate's chance by the network alone: among all candidates, and among phrases. A `back` of 0 means no antecedent. */
export interface Ranked {
  back: number;
  any: number;
  phrase: number;
}

/** A learned engine's doubts about one mention. */
export interface Odds {
  ranking: Ranked[];
  /** A mention of each entity that it weighed, the chosen one first. */
  choices: { back: number; chance: number }[];
  /** The engine's weights for turning all this into a confidence. */
  calibration: readonly number[];
}

/** A language model: a vector for each mention that the window points to, end to end. */
export type Encode = (window: WindowText) => Promise<Float32Array>;

/** What an engine says of one mention. */
export interface Link {
  /** How many mentions earlier its partner stands; negative for a later one in the same block. Absent if it has none. */
  back?: number;
  /** An "it" that refers to nothing. */
  expletive?: boolean;
  /** Why, in a few plain words each, the strongest first. They never quote the user's text. */
  reasons?: string[];
  odds?: Odds;
  /** For a quoted "you", how many mentions earlier one of its speaker stands; negative for a later one. */
  speaker?: number;
}

export const NO_LINK: Link = {};

export interface Engine {
  /**
   * How often each block is linked. From the second pass on, an engine sees how the pass before linked the earlier blocks.
   * So it can weigh whole entities, while a block's links still depend on a bounded stretch of text.
   */
  passes: number;
  /** How many tokens back a pass needs the links of the pass before, if not for the whole neighbourhood. */
  draftTokens?: number;
  /** If present, the first pass is given its vectors. */
  encode?: Encode;
  /** One link for each of the last passage's mentions. A pure function. */
  link(neighbourhood: Neighbourhood): Link[];
}
