import type { Level } from '../../project/check-names';
import type { Site } from './site';

/** A kind of reader. */
export interface Audience {
  /** The pronouns that such a reader stumbles over, by their subject forms. */
  families: ReadonlySet<string>;
  /** Whether they take any reading that the words allow, unless both sense and grammar speak against it. */
  literal: boolean;
}

/** What is wrong with a pronoun. */
export interface Doubt {
  message: string;
  /** The phrases that it could stand for, the likeliest first. */
  phrases: Site[];
}

export interface Rule {
  /** `info` if it rests on the engine's judgement, which can differ a little between machines. */
  level: Level;
  /** Is given each third-person pronoun. */
  find(site: Site, audience: Audience): Doubt | undefined;
}
