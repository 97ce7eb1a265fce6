import type { Occurrence } from './chain';
import { type Chains, joinChains, occurrenceAt } from './chains';
import type { LinkedText } from './linked-text';
import { joinNearby } from './nearby';
import type { Pause } from './pause';

/** The mention at a cursor, with the chains in which it was found. */
export interface Finding {
  occurrence: Occurrence;
  chains: Chains;
  /** Whether the chains are those of the whole document, rather than of the text nearby. */
  whole: boolean;
}

/** In characters. So short a text costs no more than a neighbourhood, and is always answered from its whole. */
const SHORT_TEXT = 12_000;

/** The analysis of one version of a text. Nothing is computed until it is asked for. */
export class Reading {
  private chains: Chains | undefined;
  /** Index of the block where the reader last was. */
  private focus: number;

  constructor(readonly linked: LinkedText, cursor: number) {
    this.focus = linked.blockAt(cursor);
  }

  /** Where the reader last was. */
  get cursor(): number {
    return this.linked.blocks[this.focus]?.start ?? 0;
  }

  /**
   * Finds the mention at an offset without waiting for the rest of a long document.
   * @param ahead How many characters after the offset its chain must cover.
   */
  async find(offset: number, pause: Pause, ahead = 0): Promise<Finding | undefined> {
    this.focus = this.linked.blockAt(offset);
    if (!await this.isOnMention(offset, pause)) return undefined;
    if (this.chains || this.linked.text.length <= SHORT_TEXT) return findIn(await this.whole(pause), offset, true);
    return findIn(await joinNearby(this.linked, offset, ahead, pause), offset, false);
  }

  async findInWhole(offset: number, pause: Pause): Promise<Finding | undefined> {
    return await this.isOnMention(offset, pause) ? findIn(await this.whole(pause), offset, true) : undefined;
  }

  /** The chains of the whole document. It works outward from the reader, and follows when the reader moves. */
  async whole(pause: Pause): Promise<Chains> {
    if (this.chains) return this.chains;
    const { length } = this.linked.blocks;
    for (let centre = this.focus, distance = 0; distance < length; distance++) {
      if (centre !== this.focus) [centre, distance] = [this.focus, 0];
      await pause();
      for (const index of [centre + distance, centre - distance - 1]) {
        if (index >= 0 && index < length) await this.linked.links(index, pause);
      }
    }
    return (this.chains ??= await joinChains(await this.linked.linkedBlocks(0, length - 1, pause), pause));
  }

  private async isOnMention(offset: number, pause: Pause): Promise<boolean> {
    const index = this.linked.blockAt(offset);
    const block = this.linked.blocks.at(index);
    if (!block || offset < block.start || offset > block.end) return false;
    const { mentions } = await this.linked.passage(index, pause);
    return mentions.some(({ start, end }) => start <= offset - block.start && offset - block.start <= end);
  }
}

function findIn(chains: Chains, offset: number, whole: boolean): Finding | undefined {
  const occurrence = occurrenceAt(chains, offset);
  return occurrence && { occurrence, chains, whole };
}
