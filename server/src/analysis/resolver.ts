import type { Passage } from '../classes/types';
import type { Engine } from '../engines/engine';
import type { Block, Prose } from '../text/block';

/** The models, as analysis uses them. None is loaded until there is prose to read. */
export interface Resolver {
  read(block: Block, prose: Prose): Passage;
  engine: () => Engine;
  /** For an engine with a language model, the one whose links serve until that has read. */
  standIn?: () => Engine;
  /** What runs the engine's `encode`, if it has one. */
  languageModel?: {
    /** How many windows it can read at a time. */
    readonly width: number;
    start(): void;
  };
}
