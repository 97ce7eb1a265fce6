import type { SyntaxNodeRef } from '@lezer/common';
import type { BlockKind } from './block';
import { type Layout, lineEnd, type Section } from './layout';
import { structureParser } from './markdown-syntax';

/** A byte-order mark, then YAML or TOML between fences. A rule followed by a blank line or a sentence opens no front matter. */
const PREAMBLE = /^\uFEFF*(?:[\r\n]*(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=#|\[|[^\r\n:=]{1,80}[:=])[^]*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$))?/;

/** Lezer sees no table if space follows the last bar of its rule, so the two change places. */
const SPACE_AFTER_TABLE_RULE = /\|(?<=-[: ]*\|)([ \t]+)$/gm;

/** Writers indent a paragraph with no-break spaces because ordinary ones would make it code. */
const CODE_INDENT = 4;

const TASK_MARK = /^\[[ xX]\]\s/;

/** What divides the text of an HTML block: comments but ours, elements that hold no prose, and tags that start a new line or cell. */
const HTML_DIVIDER = /<!--(?!\s*antecedent-ignore\s*-->)[^]*?(?:-->|$)|<(script|style|pre|textarea|svg|math)\b[^]*?(?:<\/\1>|$)|<\/?(?:p|div|li|[uod]l|d[td]|t[dhr]|table|h[1-6]|summary|details|(?:fig)?caption|blockquote)\b[^<>]*>/gi;

/** How much text is parsed at a time, unless one section is longer. */
const WINDOW = 4096;

/** A section is a block or list item that nothing but a quote holds. */
export const MARKDOWN: Layout = {
  bodyStart: (text) => PREAMBLE.exec(text)?.[0].length ?? 0,

  * sections(text, start) {
    for (let size = WINDOW; ;) {
      const end = lineEnd(text, start + size);
      const sections = sectionsOf(text.slice(start, end), start);
      if (end === text.length) return yield* sections;
      // The last one may go on beyond the window.
      yield* sections.slice(0, -1);
      size = sections.length > 1 ? WINDOW : 4 * (end - start);
      start = sections[sections.length - 1].start;
    }
  },
};

function sectionsOf(source: string, offset: number): Section[] {
  const body = withPlainSpacing(source);
  const sections: Section[] = [{ start: offset, paragraphs: [] }];
  const add = (from: number, to: number, kind: BlockKind): void => {
    const source = body.slice(from, to);
    const start = offset + to - source.trimStart().length;
    const end = offset + from + source.trimEnd().length;
    if (start < end) sections[sections.length - 1].paragraphs.push({ start, end, kind });
  };
  const enter = (node: SyntaxNodeRef): boolean => {
    const { name, from, to } = node;
    if (node.type.is('Block') && !node.type.isTop) {
      const lineStart = body.lastIndexOf('\n', from) + 1;
      const isNewLine = offset + lineStart > sections[sections.length - 1].start;
      if (isNewLine && opensSection(node, body.slice(lineStart, from + 1))) sections.push({ start: offset + lineStart, paragraphs: [] });
    }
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
  structureParser.parse(body).iterate({ enter });
  return sections;
}

/** Lezer takes carriage returns and no-break spaces for content. The offsets stay as they were. */
function withPlainSpacing(source: string): string {
  const lines = source.replaceAll('\r\n', ' \n').replace(/[\r\u2028\u2029]/g, '\n');
  const plain = (run: string, at: number): string => run.length >= CODE_INDENT && lines[at + run.length] !== '\n' ? run : ' '.repeat(run.length);
  return (lines.includes('\u00A0') ? lines.replace(/[ \u00A0]+/g, plain) : lines).replace(SPACE_AFTER_TABLE_RULE, '$1|');
}

/** @param opening The block's line, up to its first character. */
function opensSection(block: SyntaxNodeRef, opening: string): boolean {
  return block.matchContext(block.name === 'ListItem' ? ['Document', ''] : ['Document']) || /^(?:> ?)+\S$/.test(opening);
}
