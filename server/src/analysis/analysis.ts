import type { Guidance } from '../project/format';
import type { Format } from '../text/block';
import { BlockReader } from '../text/blocks';
import { Guide, NO_GUIDE } from './guide';
import { LinkedText } from './linked-text';
import { ParsedText } from './parsed-text';
import type { Pause } from './pause';
import { Readings } from './readings';
import type { Resolver } from './resolver';

export const MOST_CHARACTERS = 5_000_000;

/** One document through its edits. It keeps what the latest version can use, and nothing else. */
export class Analysis {
  private readonly blockReader = new BlockReader();
  private readonly reader = { offset: 0 };
  private guide = NO_GUIDE;
  private linked: LinkedText | undefined;
  private standIn: LinkedText | undefined;

  constructor(private readonly resolver: Resolver) {}

  /** How many mentions it holds, which is what its memory grows with. */
  get size(): number {
    return this.linked?.parsed.slots.reduce((count, { passage }) => count + (passage?.mentions.length ?? 0), 0) ?? 0;
  }

  /** Does the long part of `update` beforehand, with pauses. */
  async prepare(text: string, format: Format, pause: Pause, guidance = NO_GUIDE.guidance): Promise<void> {
    checkLength(text);
    while (this.blockReader.step(text, format)) await pause();
    while (this.guideFor(text, guidance).step()) await pause();
  }

  update(text: string, format: Format, guidance = NO_GUIDE.guidance): Readings {
    checkLength(text);
    const { resolver } = this;
    const guide = this.guideFor(text, guidance);
    while (guide.step());
    const parsed = new ParsedText(text, this.blockReader.read(text, format), resolver, this.linked?.parsed, guide);
    this.linked = new LinkedText(parsed, resolver, this.linked);
    this.standIn = resolver.standIn && new LinkedText(parsed, { engine: resolver.standIn }, this.standIn);
    return new Readings(this.linked, this.standIn, this.reader);
  }

  private guideFor(text: string, guidance: Guidance): Guide {
    if (this.guide.guidance !== guidance || this.guide.text !== text) this.guide = new Guide(text, guidance, this.guide);
    return this.guide;
  }
}

function checkLength({ length }: string): void {
  if (length > MOST_CHARACTERS) throw new RangeError(`the text has ${inDigits(length)} characters, and the limit is ${inDigits(MOST_CHARACTERS)}`);
}

function inDigits(count: number): string {
  return count.toLocaleString('en');
}
