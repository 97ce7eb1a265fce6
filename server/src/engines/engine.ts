import type { Neighbourhood } from './neighbourhood';

/** What an engine says of one mention. */
export interface Link {
  /** How many mentions earlier its partner stands; negative for a later one in the same block. Absent if it has none. */
  back?: number;
  /** An "it" that refers to nothing. */
  expletive?: boolean;
  /** Why, in a few plain words each, the strongest first. They never quote the user's text. */
  reasons?: string[];
}

export interface Engine {
  /**
   * How often each block is linked. From the second pass on, an engine sees how the pass before linked the earlier blocks.
   * So it can weigh whole entities, while a block's links still depend on a bounded stretch of text.
   */
  passes: number;
  /** One link for each of the last passage's mentions. A pure function. */
  link(neighbourhood: Neighbourhood): Link[];
}
