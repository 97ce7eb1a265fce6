import type { Passage } from '../classes/types';
import type { Link } from '../engines/engine';
import { neighbourhoodStart } from '../engines/neighbourhood';
import type { Block } from '../text/block';
import { proseOf } from '../text/prose';
import type { LinkedBlock } from './chains';
import { append, lastStartingBy, sharedEnds } from './collections';
import { linkLast } from './links';
import type { Pause } from './pause';
import type { Resolver } from './resolver';

/** What is cached for one block. It is handed from version to version for as long as the block's key lasts. */
interface Slot {
  key: string;
  passage?: Passage;
  /** For each pass, the latest links and the passages and drafts that they were computed from. */
  memos: { inputs: object[]; links: Link[] }[];
}

const WORDLESS: Passage = { kind: 'paragraph', opensParagraph: true, sentences: [], mentions: [] };

/** The passages and links of one version of a text. Each is computed when first asked for, unless an earlier version had it. */
export class LinkedText {
  private readonly slots: Slot[];
  /** By pass and block, the links that are known to hold for this version. */
  private readonly current: Map<number, Link[]>[] = [];

  constructor(readonly text: string, readonly blocks: readonly Block[], private readonly resolver: Resolver, earlier?: LinkedText) {
    this.slots = inheritSlots(earlier?.slots ?? [], blocks);
  }

  /** The share of the blocks that have been parsed. */
  get progress(): number {
    return this.slots.filter((slot) => slot.passage).length / Math.max(this.slots.length, 1);
  }

  /** Index of the last block that starts at or before an offset, or of the first block. */
  blockAt(offset: number): number {
    return Math.max(lastStartingBy(this.blocks, offset), 0);
  }

  async passage(index: number, pause: Pause): Promise<Passage> {
    const slot = this.slots[index];
    if (!slot.passage) await pause();
    return (slot.passage ??= this.parse(this.blocks[index]));
  }

  async links(index: number, pause: Pause): Promise<Link[]> {
    const { mentions } = await this.passage(index, pause);
    return mentions.length > 0 ? this.linksOfPass(index, this.resolver.engine.passes - 1, pause) : [];
  }

  async linkedBlocks(first: number, last: number, pause: Pause): Promise<LinkedBlock[]> {
    const blocks: LinkedBlock[] = [];
    for (let index = first; index <= last; index++) {
      await pause();
      blocks.push({ start: this.blocks[index].start, links: await this.links(index, pause), passage: this.parsedAt(index) });
    }
    return blocks;
  }

  /** Index of the first block in a block's neighbourhood, which is parsed on the way, one block at a time. */
  async neighbourhoodStart(index: number, pause: Pause): Promise<number> {
    for (let unread = index; ;) {
      const start = neighbourhoodStart(index, (earlier) => this.parsedAt(earlier));
      while (unread >= start && this.slots[unread].passage) unread--;
      if (unread < start) return start;
      await this.passage(unread, pause);
    }
  }

  /** What is not prose needs no models. */
  private parse(block: Block): Passage {
    const prose = proseOf(this.text, block);
    return prose.text ? this.resolver.read(block, prose) : { ...WORDLESS, kind: block.kind, opensParagraph: block.opensParagraph };
  }

  private parsedAt(index: number): Passage {
    return this.slots[index].passage ?? WORDLESS;
  }

  private async linksOfPass(index: number, pass: number, pause: Pause): Promise<Link[]> {
    const current = (this.current[pass] ??= new Map());
    const known = current.get(index);
    if (known) return known;

    const start = await this.neighbourhoodStart(index, pause);
    const passages: Passage[] = [];
    const drafts: Link[][] = [];
    for (let block = start; block <= index; block++) {
      passages.push(this.parsedAt(block));
      if (pass > 0 && block < index) drafts.push(await this.linksOfPass(block, pass - 1, pause));
    }
    await pause();
    const inputs = [...passages, ...drafts];
    const { memos } = this.slots[index];
    if (!areSame(memos[pass]?.inputs ?? [], inputs)) memos[pass] = { inputs, links: linkLast(passages, drafts, this.resolver.engine) };
    current.set(index, memos[pass].links);
    return memos[pass].links;
  }
}

function areSame(a: object[], b: object[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Blocks before and after the changed stretch keep their slots. Inside it, a block takes a slot with its key if one is free. */
function inheritSlots(slots: Slot[], blocks: readonly Block[]): Slot[] {
  const { before, after } = sharedEnds(slots.length, blocks.length, (slot, block) => slots[slot].key === blocks[block].key);
  const free = new Map<string, Slot[]>();
  for (const slot of slots.slice(before, slots.length - after).reverse()) append(free, slot.key, slot);
  const changed = blocks.slice(before, blocks.length - after).map(({ key }) => free.get(key)?.pop() ?? { key, memos: [] });
  return slots.slice(0, before).concat(changed, slots.slice(slots.length - after));
}
