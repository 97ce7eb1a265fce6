import type { Chain, Occurrence } from './chain';
import type { Chains } from './chains';
import type { LinkedText } from './linked-text';
import type { Pause } from './pause';
import { type Reader, Reading, SHORT_TEXT } from './reading';

/** In characters, about 20,000 words: how much a language model reads unasked, and the longest text whose whole is waited for. */
const REACH = 115_000;

/**
 * The two readings of one version of a text. The final one may have to wait for a language model.
 * The sketch never does: where that has not read, it takes a stand-in engine's links.
 */
export class Readings {
  readonly final: Reading;
  private draft: { reading: Reading; guessed: Set<number> } | undefined;

  constructor(private readonly linked: LinkedText, private readonly standIn: LinkedText | undefined, private readonly reader: Reader) {
    this.final = new Reading(linked, reader);
  }

  /** Whether a language model may have to read a good deal before it can answer. */
  get mayBeSlow(): boolean {
    return this.standIn !== undefined && !this.final.isWhole && this.linked.parsed.text.length > SHORT_TEXT;
  }

  /** It is drawn again if the language model has since read the block at this offset, so that it agrees with the hover there. */
  async sketch(pause: Pause, offset = this.reader.offset): Promise<Reading> {
    if (!this.standIn || this.final.isWhole) return this.final;
    const block = this.linked.parsed.blockAt(offset);
    const { draft } = this;
    return !draft || (draft.guessed.has(block) && this.linked.hasLinked(block)) ? this.draw(this.standIn, pause) : draft.reading;
  }

  /** A highlight may have the sketch drawn again while this one is still being joined. */
  async wholeSketch(pause: Pause): Promise<Chains> {
    const sketch = await this.sketch(pause);
    const chains = await sketch.whole(pause);
    return sketch === await this.sketch(pause) ? chains : this.wholeSketch(pause);
  }

  /** The best reading whose whole is worth waiting for. */
  async withinReach(pause: Pause, offset: number): Promise<Reading> {
    return this.isLong ? this.sketch(pause, offset) : this.final;
  }

  /** Lets the language model read on around the reader. */
  async readAhead(pause: Pause): Promise<void> {
    if (!this.standIn || !this.isLong) {
      await this.final.whole(pause);
      return;
    }
    await this.final.linkOutward(REACH, pause);
    if ([...this.draft?.guessed ?? []].some((block) => this.linked.hasLinked(block))) await this.draw(this.standIn, pause);
  }

  /** The text nearby may only say "Lizzy". Names are joined by their words, so the sketch knows the rest of them as well as any reading. */
  fullestChainOf({ chain }: Occurrence): Chain {
    const named = chain.occurrences.findLast(({ mention }) => mention.name);
    return (named && !this.final.isWhole && this.draft?.reading.chainOf(named)) || chain;
  }

  private async draw(standIn: LinkedText, pause: Pause): Promise<Reading> {
    const { linked, draft } = this;
    const guessed = new Set<number>();
    const reading = new Reading({
      parsed: linked.parsed,
      async links(index, pauseHere) {
        const known = await linked.knownLinks(index, pauseHere);
        if (!known) guessed.add(index);
        return known ?? standIn.links(index, pauseHere);
      },
    }, this.reader);
    if (draft?.reading.isWhole) await reading.whole(pause);
    this.draft = { reading, guessed };
    return reading;
  }

  private get isLong(): boolean {
    return this.linked.parsed.text.length > REACH;
  }
}
