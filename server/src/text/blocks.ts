import { bisect } from '../base/bisect';
import type { Block, Format, Paragraph } from './block';
import { type Change, changeBetween, startBefore } from './change';
import { type Cut, firstCut, LONGEST_BLOCK } from './cuts';
import { type Layout, REACH } from './layout';
import { MARKDOWN } from './markdown';
import { PLAIN_TEXT } from './plain-text';

const LAYOUTS: Record<Format, Layout> = { plaintext: PLAIN_TEXT, markdown: MARKDOWN };

/** Memory grows with the blocks, however short. War and Peace has 13,000. */
const MOST_BLOCKS = 200_000;

interface CutBlock extends Block {
  cut: Cut;
  /** How much text, from the block's start, the cut was chosen from. */
  seen: number;
}

/** One version of a text, with its blocks and the starts of its sections. */
interface Version {
  text: string;
  format?: Format;
  sections: number[];
  blocks: CutBlock[];
}

const UNREAD: Version = { text: '', sections: [], blocks: [] };

export function readBlocks(text: string, format: Format): Block[] {
  return new BlockReader().read(text, format);
}

/** Reads successive versions of one document. Each result equals a fresh one, but only what is near an edit is read again. */
export class BlockReader {
  private latest = UNREAD;
  private pending: { text: string; format: Format; steps: Iterator<void, Version> } | undefined;

  read(text: string, format: Format): Block[] {
    while (this.step(text, format));
    return this.latest.blocks;
  }

  /** Does a little of the work of `read`, and tells whether any is left. A caller that must stay responsive pauses between steps. */
  step(text: string, format: Format): boolean {
    const { latest, pending } = this;
    if (latest.text === text && latest.format === format) return false;
    const steps = pending?.text === text && pending.format === format
      ? pending.steps
      : reread(text, format, latest.format === format ? latest : UNREAD);
    // Steps that throw cannot be taken up again.
    this.pending = undefined;
    const { done, value } = steps.next();
    if (done) this.latest = value;
    else this.pending = { text, format, steps };
    return !done;
  }
}

/** Reads from a little before the change until the sections fall where they fell before. */
function* reread(text: string, format: Format, earlier: Version): Generator<void, Version> {
  const layout = LAYOUTS[format];
  const change = changeBetween(earlier.text, text);
  const sectionsBefore = (offset: number): number => bisect(earlier.sections.length, (index) => earlier.sections[index] < offset);
  const bodyStart = layout.bodyStart(text);
  const kept = bodyStart === earlier.sections[0] ? Math.max(0, sectionsBefore(change.start) - 1 - REACH) : 0;
  const from = kept > 0 ? earlier.sections[kept] : bodyStart;
  let sections = earlier.sections.slice(0, kept);
  let blocks = kept > 0 ? earlier.blocks.slice(0, blocksBefore(earlier, from)) : [];

  let passed = 0;
  for (const section of layout.sections(text, from, sections.at(-REACH) ?? bodyStart)) {
    yield;
    if (!section) continue;
    const { start, paragraphs } = section;
    const { end, shift } = change;
    if (start > end && ++passed > REACH && earlier.sections[sectionsBefore(start - shift)] === start - shift) {
      sections = sections.concat(earlier.sections.slice(sectionsBefore(start - shift)).map((offset) => offset + shift));
      blocks = blocks.concat(earlier.blocks.slice(blocksBefore(earlier, start - shift)).map((block) => moved(block, shift)));
      break;
    }
    sections.push(start);
    for (const paragraph of paragraphs) {
      let last: CutBlock | undefined;
      do {
        last = blockAfter(last, paragraph, { text, format, earlier, change });
        blocks.push(last);
        yield;
      } while (last.start + last.cut.next < paragraph.end);
    }
    if (blocks.length > MOST_BLOCKS) break;
  }
  if (blocks.length > MOST_BLOCKS) {
    throw new RangeError(`the text has more than ${MOST_BLOCKS.toLocaleString('en')} paragraphs, items and cells, which is the limit`);
  }
  return { text, format, sections, blocks };
}

interface Revision {
  text: string;
  format: Format;
  earlier: Version;
  change: Change;
}

/** A paragraph's next block. A paragraph may be a whole book, so one that the change has not touched is not cut again. */
function blockAfter(last: CutBlock | undefined, paragraph: Paragraph, { text, format, earlier, change }: Revision): CutBlock {
  const { kind } = paragraph;
  const opensParagraph = !last;
  const start = last ? last.start + last.cut.next : paragraph.start;
  const openQuotes = last?.cut.openQuotes ?? '';
  const seen = Math.min(paragraph.end - start, LONGEST_BLOCK + 1);

  const oldStart = startBefore(change, { start, end: start + seen });
  const old = oldStart === undefined ? undefined : earlier.blocks.at(blocksBefore(earlier, oldStart));
  const isSame = old && old.start === oldStart && old.seen === seen && old.openQuotes === openQuotes;
  if (isSame && old.kind === kind && old.opensParagraph === opensParagraph) return moved(old, start - old.start);

  const cut = firstCut(text.slice(start, start + seen), format, openQuotes);
  // Joining copies the words. A slice would keep this whole version of the text alive.
  const key = [format, kind, opensParagraph, openQuotes, text.slice(start, start + cut.end)].join(' ');
  return { start, end: start + cut.end, kind, format, opensParagraph, openQuotes, key, cut, seen };
}

function blocksBefore({ blocks }: Version, offset: number): number {
  return bisect(blocks.length, (index) => blocks[index].start < offset);
}

function moved({ start, end, kind, format, opensParagraph, openQuotes, key, cut, seen }: CutBlock, shift: number): CutBlock {
  return { start: start + shift, end: end + shift, kind, format, opensParagraph, openQuotes, key, cut, seen };
}
