import type { Edit } from '../../text/rewrite';

/** An edit that the writer sees before it is made. */
export interface Proposal extends Edit {
  /** What it changes, the same for all edits of its kind: "Will → James". */
  change: string;
  /** Why it is left for the writer to tick. */
  doubt: string | undefined;
}

/** Each file's edits are in order and do not overlap. */
export type Proposals<File> = Map<File, Proposal[]>;

/** A rewriting that cannot be done. Its message is a sentence for the writer. */
export class Refusal extends Error {}
