import type { WindowText } from '../../engines/ranker/window-text';

export interface Question {
  id: number;
  window: WindowText;
}

export type Reply = { id: number } & ({ vectors: Float32Array } | { failure: string });
