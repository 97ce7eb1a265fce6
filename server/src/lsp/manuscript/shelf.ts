import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { MOST_CHARACTERS } from '../../analysis/analysis';
import type { Chains } from '../../analysis/chains';
import type { Guidance } from '../../project/format';
import type { Method } from '../live-analysis';

/** All that a file's chains depend on. */
export interface Inputs extends Method {
  text: string;
  guidance: Guidance;
}

export interface Shelved {
  inputs: Inputs;
  chains: Chains;
}

/** The latest chains of some files, for as much text as one document may have. */
export class Shelf {
  private readonly files: LRUCache<string, Shelved>;

  /** @param lifetime In milliseconds: how long a file is kept unused. Without one, it stays until its room is needed. */
  constructor(lifetime?: number) {
    const ageing = lifetime && { ttl: lifetime, ttlAutopurge: true, updateAgeOnGet: true };
    this.files = new LRUCache({ maxSize: MOST_CHARACTERS, sizeCalculation: ({ inputs }) => inputs.text.length || 1, ...ageing });
  }

  find(uri: string, inputs: Inputs): Shelved | undefined {
    const shelved = this.files.get(uri);
    return isDeepStrictEqual(shelved?.inputs, inputs) ? shelved : undefined;
  }

  keep<File extends Shelved>(uri: string, shelved: File): File {
    this.files.set(uri, shelved);
    return shelved;
  }
}
