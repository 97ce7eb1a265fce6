import type { Block, Format, Paragraph } from './block';
import { type Cut, firstCut, isShort, LONGEST_BLOCK } from './cuts';
import { MarkdownReader } from './markdown';
import { plainTextParagraphs } from './plain-text';

export function readBlocks(text: string, format: Format): Block[] {
  return new BlockReader().read(text, format);
}

/** Reads successive versions of one document. Each result equals a fresh one, but repeats little of the last one's work. */
export class BlockReader {
  private readonly markdown = new MarkdownReader();
  /** The cuts of the last version, by all that they depend on. */
  private cuts = new Map<string, Cut>();

  read(text: string, format: Format): Block[] {
    const lines = text.replace(/\r(?!\n)/g, '\n');
    const paragraphs = format === 'markdown' ? this.markdown.paragraphs(lines) : plainTextParagraphs(lines);

    const known = this.cuts;
    this.cuts = new Map();
    const cutOf = (ahead: string, openQuotes: string): Cut => {
      if (isShort(ahead)) return { end: ahead.length, next: ahead.length, openQuotes };
      const key = `${format} ${openQuotes} ${ahead}`;
      const cut = known.get(key) ?? firstCut(ahead, format, openQuotes);
      this.cuts.set(key, cut);
      return cut;
    };
    const blocksOf = ({ start: first, end, kind }: Paragraph): Block[] => {
      const blocks: Block[] = [];
      for (let start = first, openQuotes = ''; start < end;) {
        const ahead = text.slice(start, Math.min(end, start + LONGEST_BLOCK + 1));
        const cut = cutOf(ahead, openQuotes);
        const opensParagraph = start === first;
        const key = `${format} ${kind} ${opensParagraph} ${openQuotes} ${ahead.slice(0, cut.end)}`;
        blocks.push({ start, end: start + cut.end, kind, format, opensParagraph, openQuotes, key });
        start += cut.next;
        openQuotes = cut.openQuotes;
      }
      return blocks;
    };
    return paragraphs.flatMap(blocksOf);
  }
}
