import type { Encode, Link } from '../engines/engine';
import type { LinkedBlock } from './chains';
import { linkLast } from './links';
import type { ParsedText, Slot } from './parsed-text';
import type { Pause } from './pause';
import type { Resolver } from './resolver';
import { readSideBySide, vectorsUpTo, type Window } from './windows';

/** A block's latest links in one pass, and all that they were computed from. */
interface Memo {
  inputs: unknown[];
  links: Link[];
}

/** All that a language model reads for a block, and the way to have it read. */
interface Wording {
  inputs: unknown[];
  vectors(): Promise<Float32Array[]>;
}

/** Where links come from. */
export interface LinkSource {
  readonly parsed: ParsedText;
  links(index: number, pause: Pause): Promise<Link[]>;
  /** The links, if they have been worked out and no edit has touched them since. */
  knownLinks?(index: number, pause: Pause): Promise<Link[] | undefined>;
  /** Hastens the links of some blocks, while they are being asked for one by one. */
  hasten?(first: number, last: number, pause: Pause): Promise<void>;
}

type Linker = Pick<Resolver, 'engine' | 'languageModel'>;

/** One engine's links in one version of a text. Each block's are computed when first asked for, unless an earlier version had them. */
export class LinkedText implements LinkSource {
  private readonly memos: WeakMap<Slot, Memo[]>;
  /** By pass and block, the links that are known to hold for this version. */
  private readonly current: Map<number, Link[]>[] = [];
  private readonly finished = new Set<number>();

  constructor(readonly parsed: ParsedText, private readonly linker: Linker, earlier?: LinkedText) {
    this.memos = earlier?.memos ?? new WeakMap();
  }

  /** The share of the blocks that have been linked. */
  get progress(): number {
    return this.finished.size / Math.max(this.parsed.blocks.length, 1);
  }

  async links(index: number, pause: Pause): Promise<Link[]> {
    return await this.finalLinks(index, pause, true) ?? [];
  }

  knownLinks(index: number, pause: Pause): Promise<Link[] | undefined> {
    return this.finalLinks(index, pause, false);
  }

  /** Whether a block's links have been asked for and found in this version. */
  hasLinked(index: number): boolean {
    return this.finished.has(index);
  }

  /** A language model then loads while the text around an offset is parsed. */
  expect(offset: number): void {
    if (this.parsed.isProseAt(offset) && this.linker.engine().encode) this.linker.languageModel?.start();
  }

  /** Block by block, a language model reads on one thread. This gives it work for the others. */
  async hasten(first: number, last: number, pause: Pause): Promise<void> {
    const { parsed, linker } = this;
    while (first <= last && (await parsed.passage(first, pause)).mentions.length === 0) first++;
    if (first > last) return;
    const { encode, passes, draftTokens } = linker.engine();
    if (!encode || !linker.languageModel) return;
    if (passes > 1) first -= (await parsed.neighbourhood(first, pause, draftTokens)).length - 1;
    await readSideBySide(this.unreadWindows(first, last, pause), linker.languageModel.width, encode, pause);
  }

  private async* unreadWindows(first: number, last: number, pause: Pause): AsyncGenerator<Window> {
    const { parsed } = this;
    for (let index = first, given = 0; index <= last; index = Math.max(index + 1, given)) {
      if ((await parsed.passage(index, pause)).mentions.length === 0 || await this.linksOfPass(index, 0, pause, false)) continue;
      const range = parsed.windowAround(index);
      if (range.first > given) yield parsed.window(parsed.windowBefore(range), pause);
      yield parsed.window(range, pause);
      given = range.end;
    }
  }

  private async finalLinks(index: number, pause: Pause, mayLink: boolean): Promise<Link[] | undefined> {
    const { mentions } = await this.parsed.passage(index, pause);
    const links = mentions.length > 0 ? await this.linksOfPass(index, this.linker.engine().passes - 1, pause, mayLink) : [];
    if (links) this.finished.add(index);
    return links;
  }

  private async linksOfPass(index: number, pass: number, pause: Pause, mayLink: boolean): Promise<Link[] | undefined> {
    const current = (this.current[pass] ??= new Map());
    if (current.has(index)) return current.get(index);
    const slot = this.parsed.slots[index];
    const memos = this.memos.get(slot) ?? [];
    if (!mayLink && !memos[pass]) return undefined;
    this.memos.set(slot, memos);

    const passages = await this.parsed.neighbourhood(index, pause);
    const drafts: Link[][] = [];
    const engine = this.linker.engine();
    const { encode, draftTokens } = engine;
    const drafted = pass > 0 ? await this.parsed.neighbourhood(index, pause, draftTokens) : [];
    for (let block = index + 1 - drafted.length; block <= index; block++) {
      const known = this.current[pass - 1]?.get(block);
      const draft = known ?? await this.linksOfPass(block, pass - 1, pause, mayLink);
      if (!draft) return undefined;
      drafts.push(draft);
    }
    const wording = pass === 0 && encode && slot.passage?.mentions.length ? await this.wordingOf(index, encode, pause) : undefined;
    await pause();
    const inputs = [...passages, ...drafts, ...wording?.inputs ?? []];
    if (!areSame(memos[pass]?.inputs ?? [], inputs)) {
      if (!mayLink) return undefined;
      const vectors = await wording?.vectors();
      // Another request may have got there during the wait, and later passes know its result by identity.
      if (!areSame(memos[pass]?.inputs ?? [], inputs)) memos[pass] = { inputs, links: linkLast(passages, drafts, engine, vectors) };
    }
    current.set(index, memos[pass].links);
    return memos[pass].links;
  }

  private async wordingOf(index: number, encode: Encode, pause: Pause): Promise<Wording> {
    const range = this.parsed.windowAround(index);
    const window = await this.parsed.window(range, pause);
    const previous = await this.parsed.window(this.parsed.windowBefore(range), pause);
    const position = index - range.first;
    return {
      inputs: [position, ...[previous, window].flatMap(({ context, passages }) => [...context, passages.length, ...passages])],
      vectors: () => vectorsUpTo(position, window, previous, encode, pause),
    };
  }
}

/** For whoever is waiting: it uses all the threads that a language model has. */
export async function linkedBlocks(source: LinkSource, first: number, last: number, pause: Pause): Promise<LinkedBlock[]> {
  const [, blocks] = await Promise.all([source.hasten?.(first, last, pause), oneByOne(source, first, last, pause)]);
  return blocks;
}

async function oneByOne(source: LinkSource, first: number, last: number, pause: Pause): Promise<LinkedBlock[]> {
  const { parsed } = source;
  const blocks: LinkedBlock[] = [];
  for (let index = first; index <= last; index++) {
    await pause();
    const links = await source.links(index, pause);
    blocks.push({ start: parsed.blocks[index].start, links, passage: await parsed.passage(index, pause) });
  }
  return blocks;
}

function areSame(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
