import type { WindowText } from '../../engines/ranker/window-text';

export interface Question {
  id: number;
  window: WindowText;
}

/** After a failure, the process is of no further use. */
export type Reply = { id: number; vectors: Float32Array } | { failure: string };
