import { lastStartingBy, sharedEnds } from '../base/collections';
import type { Passage } from '../classes/types';
import { neighbourhoodStart } from '../engines/neighbourhood';
import { CONTEXT_TOKENS } from '../engines/ranker/window-text';
import { type BlockRange, windowAround } from '../engines/ranker/windows';
import type { Block, Prose } from '../text/block';
import { proseOf } from '../text/prose';
import { disguised, masksFor } from './disguise';
import { type Guide, NO_GUIDE } from './guide';
import { hasNeopronoun, readWithNeopronouns } from './neopronouns';
import type { Pause } from './pause';
import type { Resolver } from './resolver';
import type { Window } from './windows';

/** What is cached for one block. It is handed from version to version for as long as the block's key lasts. */
export interface Slot {
  key: string;
  prose?: string;
  passage?: Passage;
  /** The latest disguise of the passage, and its masks as JSON. */
  disguise?: { masks: string; passage: Passage };
}

export const WORDLESS: Passage = { kind: 'paragraph', opensParagraph: true, sentences: [], mentions: [] };

/** The passages of one version of a text. Each is parsed when first asked for, unless an earlier version had it. */
export class ParsedText {
  readonly slots: Slot[];
  private readonly disguises = new Map<number, Passage>();

  constructor(
    readonly text: string,
    readonly blocks: readonly Block[],
    private readonly resolver: Resolver,
    earlier?: ParsedText,
    readonly guide: Guide = NO_GUIDE,
  ) {
    this.slots = inheritSlots(earlier ? slotsParsedAlike(earlier, guide) : [], blocks);
  }

  /** The share of the blocks that have been parsed. */
  get progress(): number {
    return this.slots.filter((slot) => slot.passage).length / Math.max(this.slots.length, 1);
  }

  /** Index of the last block that starts at or before an offset, or of the first block. */
  blockAt(offset: number): number {
    return Math.max(lastStartingBy(this.blocks, offset), 0);
  }

  isProseAt(offset: number): boolean {
    const index = this.blockAt(offset);
    const block = this.blocks.at(index);
    return block !== undefined && block.start <= offset && offset <= block.end && this.wordsOf(index) !== '';
  }

  async passage(index: number, pause: Pause): Promise<Passage> {
    const slot = this.slots[index];
    if (!slot.passage) await pause();
    return (slot.passage ??= this.parse(index));
  }

  /** A block's passage, last, and those of its neighbourhood, as engines are to read them. They are parsed on the way, one at a time. */
  async neighbourhood(index: number, pause: Pause, tokens?: number): Promise<Passage[]> {
    const parsedAt = (block: number): Passage => this.slots[block].passage ?? WORDLESS;
    const shownAt = (block: number): Passage => this.forEngines(block, parsedAt(block));
    for (let unread = index; ;) {
      const start = neighbourhoodStart(index, parsedAt, tokens);
      while (unread >= start && this.slots[unread].passage) unread--;
      if (unread < start) return Array.from({ length: index + 1 - start }, (_, block) => shownAt(start + block));
      await this.passage(unread, pause);
    }
  }

  windowAround(index: number): BlockRange {
    return windowAround(index, (block) => this.slots[block] && this.wordsOf(block));
  }

  /** Before the first window is an empty one. */
  windowBefore({ first }: BlockRange): BlockRange {
    return first > 0 ? this.windowAround(first - 1) : { first: 0, end: 0 };
  }

  async window({ first, end }: BlockRange, pause: Pause): Promise<Window> {
    const passages: Passage[] = [];
    for (let block = first; block < end; block++) passages.push(this.forEngines(block, await this.passage(block, pause)));
    return { context: (await this.neighbourhood(first, pause, CONTEXT_TOKENS)).slice(0, -1), passages };
  }

  /** It stays the same object while the writer's word on it does, so links are worked out again only near a change. */
  private forEngines(index: number, passage: Passage): Passage {
    if (!this.guide.steers) return passage;
    let shown = this.disguises.get(index);
    if (!shown) {
      const slot = this.slots[index];
      const masks = masksFor(passage, this.blocks[index].start, this.guide);
      const written = JSON.stringify(masks);
      if (slot.disguise?.masks !== written) slot.disguise = { masks: written, passage: disguised(passage, masks) };
      this.disguises.set(index, shown = slot.disguise.passage);
    }
    return shown;
  }

  private wordsOf(index: number): string {
    return this.slots[index].prose ?? this.proseOf(index).text;
  }

  private proseOf(index: number): Prose {
    const prose = proseOf(this.text, this.blocks[index]);
    this.slots[index].prose = prose.text;
    return prose;
  }

  /** What is not prose needs no models. */
  protected parse(index: number): Passage {
    const [block, prose] = [this.blocks[index], this.proseOf(index)];
    const { neopronouns } = this.guide.declarations;
    if (hasNeopronoun(prose.text, neopronouns)) return readWithNeopronouns(block, prose, neopronouns, this.resolver);
    return prose.text ? this.resolver.read(block, prose) : { ...WORDLESS, kind: block.kind, opensParagraph: block.opensParagraph };
  }
}

/** A block is parsed again if one of its words has become a pronoun, or has ceased to be one. */
function slotsParsedAlike({ slots, guide: earlier }: ParsedText, guide: Guide): Slot[] {
  const [before, now] = [earlier, guide].map(({ declarations }) => declarations.neopronouns);
  if (JSON.stringify([...before]) === JSON.stringify([...now])) return slots;
  const either = new Map([...before, ...now]);
  return slots.map((slot) => (hasNeopronoun(slot.prose ?? '', either) ? { key: slot.key } : slot));
}

/** Blocks before and after the changed stretch keep their slots. Inside it, a block takes a slot with its key if one is free. */
function inheritSlots(slots: Slot[], blocks: readonly Block[]): Slot[] {
  const { before, after } = sharedEnds(slots.length, blocks.length, (slot, block) => slots[slot].key === blocks[block].key);
  const free = Map.groupBy(slots.slice(before, slots.length - after).reverse(), ({ key }) => key);
  const changed = blocks.slice(before, blocks.length - after).map(({ key }) => free.get(key)?.pop() ?? { key });
  return slots.slice(0, before).concat(changed, slots.slice(slots.length - after));
}
