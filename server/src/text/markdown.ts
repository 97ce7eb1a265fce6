import { type ChangedRange, type SyntaxNodeRef, Tree, TreeFragment } from '@lezer/common';
import type { BlockKind, Paragraph } from './block';
import { structureParser } from './markdown-syntax';

/** A byte-order mark, then YAML or TOML between fences. A rule followed by a blank line or a sentence opens no front matter. */
const PREAMBLE = /^\uFEFF?(?:(---|\+\+\+)[ \t\r]*\n(?=#|\[|[^\n:=]{1,80}[:=])[^]*?\n(?:\1|\.\.\.)[ \t\r]*(?=\n|$))?/;

/** Lezer sees no table if space follows the last bar of its rule, so the two change places. */
const SPACE_AFTER_TABLE_RULE = /\|(?<=-[: ]*\|)([ \t]+)$/gm;

const TASK_MARK = /^\[[ xX]\]\s/;

/** What divides the text of an HTML block: comments, elements that hold no prose, and tags that start a new line or cell. */
const HTML_DIVIDER = /<!--[^]*?(?:-->|$)|<(script|style|pre|textarea|svg|math)\b[^]*?(?:<\/\1>|$)|<\/?(?:p|div|li|[uod]l|d[td]|t[dhr]|table|h[1-6]|summary|details|(?:fig)?caption|blockquote)\b[^<>]*>/gi;

/** Finds the paragraphs of successive versions of a Markdown text whose lines end in `\n`, parsing only what changed. */
export class MarkdownReader {
  private body = '';
  private tree = Tree.empty;

  paragraphs(text: string): Paragraph[] {
    const offset = PREAMBLE.exec(text)?.[0].length ?? 0;
    // Lezer takes a carriage return for content. A space keeps the offsets.
    const body = text.slice(offset).replaceAll('\r', ' ').replace(SPACE_AFTER_TABLE_RULE, '$1|');
    const unchanged = TreeFragment.applyChanges(TreeFragment.addTree(this.tree), [changeBetween(this.body, body)]);
    this.tree = structureParser.parse(body, unchanged);
    this.body = body;
    return paragraphsOf(this.tree, body, offset);
  }
}

function paragraphsOf(tree: Tree, body: string, offset: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const add = (from: number, to: number, kind: BlockKind): void => {
    const source = body.slice(from, to);
    const start = offset + to - source.trimStart().length;
    const end = offset + from + source.trimEnd().length;
    if (start < end) paragraphs.push({ start, end, kind });
  };
  const enter = (node: SyntaxNodeRef): boolean => {
    const { name, from, to } = node;
    if (name === 'Paragraph' && node.matchContext(['ListItem'])) {
      add(from + (TASK_MARK.exec(body.slice(from, to))?.[0].length ?? 0), to, 'item');
    } else if (name === 'Paragraph' || name === 'TableCell') {
      add(from, to, name === 'Paragraph' ? 'paragraph' : 'cell');
    } else if (name.startsWith('ATXHeading')) {
      const [opening, closing] = node.node.getChildren('HeaderMark');
      add(opening.to, closing?.from ?? to, 'heading');
    } else if (name.startsWith('SetextHeading')) {
      add(from, body.lastIndexOf('\n', to - 1), 'heading');
    } else if (name === 'HTMLBlock') {
      let start = from;
      for (const { index, 0: divider } of body.slice(from, to).matchAll(HTML_DIVIDER)) {
        add(start, from + index, 'paragraph');
        start = from + index + divider.length;
      }
      add(start, to, 'paragraph');
    } else {
      return name !== 'FencedCode' && name !== 'CodeBlock';
    }
    return false;
  };
  tree.iterate({ enter });
  return paragraphs;
}

/** The one range outside which two texts are the same. */
function changeBetween(before: string, after: string): ChangedRange {
  const shorter = Math.min(before.length, after.length);
  const head = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  // Never empty in the new text: Lezer misses a bare deletion at the very start.
  const tail = longestRun(shorter - head - 1, (from, to) =>
    before.slice(before.length - to, before.length - from) === after.slice(after.length - to, after.length - from));
  return { fromA: head, toA: before.length - tail, fromB: head, toB: after.length - tail };
}

/** Bisects, since comparing slices is many times faster than comparing characters. */
function longestRun(limit: number, agrees: (from: number, to: number) => boolean): number {
  let low = 0;
  for (let high = limit; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if (agrees(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
