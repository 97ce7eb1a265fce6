import { type Chain, inSource, type Occurrence } from './chain';
import { type Chains, occurrenceAt } from './chains';
import { joinChains } from './join';
import { linkedBlocks, type LinkSource } from './linked-text';
import { joinNearby } from './nearby';
import type { ParsedText } from './parsed-text';
import type { Pause } from './pause';

/** The mention at a cursor, with the chains in which it was found. */
export interface Finding {
  occurrence: Occurrence;
  chains: Chains;
  /** Whether the chains are those of the whole document, rather than of the text nearby. */
  whole: boolean;
}

/** Where the reader last was. All the readings of one document share it. */
export interface Reader {
  offset: number;
}

/** The analysis of one version of a text. Nothing is computed until it is asked for. */
export class Reading {
  private chains: Chains | undefined;
  readonly parsed: ParsedText;

  /** @param short In characters. So short a text costs no more than one place in a long one, and is always answered from its whole. */
  constructor(readonly linked: LinkSource, private readonly reader: Reader, private readonly short: number) {
    this.parsed = linked.parsed;
  }

  get isWhole(): boolean {
    return this.chains !== undefined;
  }

  /**
   * Finds the mention at an offset without waiting for the rest of a long document.
   * @param ahead How many characters after the offset its chain must cover.
   */
  async find(offset: number, pause: Pause, ahead = 0): Promise<Finding | undefined> {
    this.reader.offset = offset;
    if (this.chains || this.parsed.text.length <= this.short) return this.findInWhole(offset, pause);
    return await this.isOnMention(offset, pause) ? findIn(await joinNearby(this.linked, offset, ahead, pause), offset, false) : undefined;
  }

  async findInWhole(offset: number, pause: Pause): Promise<Finding | undefined> {
    return await this.isOnMention(offset, pause) ? findIn(await this.whole(pause), offset, true) : undefined;
  }

  /** The chains of the whole document, as soon as they can be had. */
  async whole(pause: Pause): Promise<Chains> {
    if (this.chains) return this.chains;
    const blocks = await linkedBlocks(this.linked, 0, this.parsed.blocks.length - 1, pause);
    return (this.chains ??= await joinChains(blocks, pause, this.parsed.guide));
  }

  /** The chain in the whole document, if that is known, of a mention that another reading found. */
  chainOf(occurrence: Occurrence): Chain | undefined {
    return this.chains && occurrenceAt(this.chains, inSource(occurrence, occurrence.mention.head).start)?.chain;
  }

  /** Links up to so many characters, on one thread, outward from the reader, and follows when the reader moves. */
  async linkOutward(characters: number, pause: Pause): Promise<void> {
    if (this.chains) return;
    const { blocks } = this.parsed;
    let { offset } = this.reader;
    let centre = this.parsed.blockAt(offset);
    for (let distance = 0, covered = 0; distance < blocks.length && covered < characters; distance++) {
      if (offset !== this.reader.offset) [centre, distance, covered] = [this.parsed.blockAt(offset = this.reader.offset), 0, 0];
      await pause();
      for (const index of [centre + distance, centre - distance - 1].filter((block) => block >= 0 && block < blocks.length)) {
        await this.linked.links(index, pause);
        covered += blocks[index].end - blocks[index].start;
      }
    }
  }

  private async isOnMention(offset: number, pause: Pause): Promise<boolean> {
    if (!this.parsed.isProseAt(offset)) return false;
    const index = this.parsed.blockAt(offset);
    const inBlock = offset - this.parsed.blocks[index].start;
    const { mentions } = await this.parsed.passage(index, pause);
    return mentions.some(({ start, end }) => start <= inBlock && inBlock <= end);
  }
}

function findIn(chains: Chains, offset: number, whole: boolean): Finding | undefined {
  const occurrence = occurrenceAt(chains, offset);
  return occurrence && { occurrence, chains, whole };
}
