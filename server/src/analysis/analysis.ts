import type { Format } from '../text/block';
import { BlockReader } from '../text/blocks';
import { LinkedText } from './linked-text';
import { Reading } from './reading';
import type { Resolver } from './resolver';

export const MOST_CHARACTERS = 5_000_000;

/** One document through its edits. It keeps what the latest version can use, and nothing else. */
export class Analysis {
  private readonly blockReader = new BlockReader();
  private latest: Reading | undefined;

  constructor(private readonly resolver: Resolver) {}

  update(text: string, format: Format): Reading {
    if (text.length > MOST_CHARACTERS) {
      throw new RangeError(`the text has ${inDigits(text.length)} characters, and the limit is ${inDigits(MOST_CHARACTERS)}`);
    }
    const linked = new LinkedText(text, this.blockReader.read(text, format), this.resolver, this.latest?.linked);
    return (this.latest = new Reading(linked, this.latest?.cursor ?? 0));
  }
}

function inDigits(count: number): string {
  return count.toLocaleString('en');
}
