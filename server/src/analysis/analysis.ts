import type { Format } from '../text/block';
import { BlockReader } from '../text/blocks';
import { LinkedText } from './linked-text';
import { ParsedText } from './parsed-text';
import { Readings } from './readings';
import type { Resolver } from './resolver';

export const MOST_CHARACTERS = 5_000_000;

/** One document through its edits. It keeps what the latest version can use, and nothing else. */
export class Analysis {
  private readonly blockReader = new BlockReader();
  private readonly reader = { offset: 0 };
  private linked: LinkedText | undefined;
  private standIn: LinkedText | undefined;

  constructor(private readonly resolver: Resolver) {}

  update(text: string, format: Format): Readings {
    if (text.length > MOST_CHARACTERS) {
      throw new RangeError(`the text has ${inDigits(text.length)} characters, and the limit is ${inDigits(MOST_CHARACTERS)}`);
    }
    const { resolver } = this;
    const parsed = new ParsedText(text, this.blockReader.read(text, format), resolver, this.linked?.parsed);
    this.linked = new LinkedText(parsed, resolver.engine, this.linked);
    this.standIn = resolver.standIn && new LinkedText(parsed, resolver.standIn, this.standIn);
    return new Readings(this.linked, this.standIn, this.reader);
  }
}

function inDigits(count: number): string {
  return count.toLocaleString('en');
}
