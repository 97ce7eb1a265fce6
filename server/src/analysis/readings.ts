import { isNarrator } from '../language/pronouns';
import type { Chain, Occurrence } from './chain';
import type { Chains } from './chains';
import type { LinkedText } from './linked-text';
import type { Pause } from './pause';
import { type Finding, type Reader, Reading } from './reading';

/** In characters, about 20,000 words: how much a language model reads unasked, and the longest text whose whole is waited for. */
const REACH = 115_000;

/** In characters: about what an answer needs anyway. That is a neighbourhood or two, or a language model's four windows. */
const SHORT = 12_000;
const SHORT_FOR_MODEL = 4000;

interface Sketch {
  reading: Reading;
  /** The blocks whose links are the stand-in's. */
  guessed: Set<number>;
}

/**
 * The two readings of one version of a text. The final one may have to wait for a language model.
 * The sketch never does: where that has not read, it takes a stand-in engine's links.
 */
export class Readings {
  readonly final: Reading;
  private latest: Sketch | undefined;
  /** The last sketch that was joined to its end. It stands for the distant text while a newer one is being joined. */
  private complete: Reading | undefined;

  constructor(private readonly linked: LinkedText, private readonly standIn: LinkedText | undefined, private readonly reader: Reader) {
    this.final = new Reading(linked, reader, standIn ? SHORT_FOR_MODEL : SHORT);
  }

  /** The share of the final reading that is done. */
  get progress(): number {
    return this.linked.progress;
  }

  /** The final answer at an offset. */
  find(offset: number, pause: Pause): Promise<Finding | undefined> {
    this.linked.expect(offset);
    return this.final.find(offset, pause);
  }

  /** It is drawn again if the language model has since read the block at this offset, so that it agrees with the hover there. */
  sketch(offset = this.reader.offset): Reading {
    if (!this.standIn || this.final.isWhole) return this.final;
    const block = this.linked.parsed.blockAt(offset);
    if (!this.latest || (this.latest.guessed.has(block) && this.linked.hasLinked(block))) this.latest = this.draw(this.standIn);
    return this.latest.reading;
  }

  /** A highlight may have the sketch drawn again while this one is still being joined. */
  async wholeSketch(pause: Pause): Promise<Chains> {
    const sketch = this.sketch();
    await sketch.linkOutward(Infinity, pause);
    const chains = await sketch.whole(pause);
    this.complete = sketch;
    // With nothing guessed, the final reading needs no language model either.
    if (sketch === this.latest?.reading && this.latest.guessed.size === 0) return this.final.whole(pause);
    return sketch === this.sketch() ? chains : this.wholeSketch(pause);
  }

  /** The best reading whose whole is worth waiting for. */
  withinReach(offset: number): Reading {
    return this.linked.parsed.text.length > REACH ? this.sketch(offset) : this.final;
  }

  /** Lets the language model read on around the reader. The next sketch shows what it has read. */
  async readAhead(pause: Pause): Promise<void> {
    if (!this.standIn) return;
    await this.final.linkOutward(REACH, pause);
    if ([...this.latest?.guessed ?? []].some((block) => this.linked.hasLinked(block))) this.latest = undefined;
  }

  /** The text nearby may only say "Lizzy". Names are joined by their words, so the sketch knows the rest of them as well as any reading. */
  fullestChainOf({ chain }: Occurrence): Chain {
    const known = chain.occurrences.findLast(({ mention }) => mention.name || isNarrator(mention));
    return (known && !this.final.isWhole && this.complete?.chainOf(known)) || chain;
  }

  private draw(standIn: LinkedText): Sketch {
    const { linked } = this;
    const guessed = new Set<number>();
    const reading = new Reading({
      parsed: linked.parsed,
      async links(index, pause) {
        const known = await linked.knownLinks(index, pause);
        if (!known) guessed.add(index);
        return known ?? standIn.links(index, pause);
      },
    }, this.reader, SHORT);
    return { reading, guessed };
  }
}
