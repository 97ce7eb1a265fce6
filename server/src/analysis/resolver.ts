import type { Passage } from '../classes/types';
import type { Engine } from '../engines/engine';
import type { Block, Prose } from '../text/block';

/** The loaded models, as analysis uses them. */
export interface Resolver {
  read(block: Block, prose: Prose): Passage;
  engine: Engine;
}
