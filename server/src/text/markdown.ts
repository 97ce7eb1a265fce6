import type { SyntaxNodeRef, Tree } from '@lezer/common';
import type { Paragraph } from './block';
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
      const sections = yield* sectionsOf(text.slice(start, end), start);
      if (end === text.length) return yield* sections;
      // The last one may go on beyond the window.
      yield* sections.slice(0, -1);
      size = sections.length > 1 ? WINDOW : 4 * (end - start);
      start = sections[sections.length - 1].start;
    }
  },
};

/** It yields after each block that it parses and each node that it visits, since one table or list may hold thousands. */
function* sectionsOf(source: string, offset: number): Generator<undefined, Section[]> {
  const body = withPlainSpacing(source);
  const parse = structureParser.startParse(body);
  let tree: Tree | null;
  while (!(tree = parse.advance())) yield;

  let section: Section = { start: offset, paragraphs: [] };
  const sections = [section];
  for (const node = tree.cursor(); node.next();) {
    if (node.type.is('Block')) {
      const lineStart = body.lastIndexOf('\n', node.from) + 1;
      if (offset + lineStart > section.start && opensSection(node, body.slice(lineStart, node.from + 1))) {
        section = { start: offset + lineStart, paragraphs: [] };
        sections.push(section);
      }
    }
    for (const { start, end, kind } of paragraphsOf(node, body)) {
      const padded = body.slice(start, end);
      const trimmed = { start: offset + end - padded.trimStart().length, end: offset + start + padded.trimEnd().length, kind };
      if (trimmed.start < trimmed.end) section.paragraphs.push(trimmed);
    }
    yield;
  }
  return sections;
}

/** A node's own prose, with any space around it. */
function paragraphsOf(node: SyntaxNodeRef, body: string): Paragraph[] {
  const { name, from: start, to: end } = node;
  if (name === 'TableCell') return [{ start, end, kind: 'cell' }];
  if (name === 'HTMLBlock') return paragraphsOfHtml(body.slice(start, end), start);
  if (name.startsWith('SetextHeading')) return [{ start, end: body.lastIndexOf('\n', end - 1), kind: 'heading' }];
  if (name.startsWith('ATXHeading')) {
    const [opening, closing] = node.node.getChildren('HeaderMark');
    return [{ start: opening.to, end: closing?.from ?? end, kind: 'heading' }];
  }
  if (name !== 'Paragraph') return [];
  if (!node.matchContext(['ListItem'])) return [{ start, end, kind: 'paragraph' }];
  return [{ start: start + (TASK_MARK.exec(body.slice(start, end))?.[0].length ?? 0), end, kind: 'item' }];
}

function paragraphsOfHtml(html: string, offset: number): Paragraph[] {
  const dividers = [...html.matchAll(HTML_DIVIDER)];
  const starts = [0, ...dividers.map(({ index, 0: divider }) => index + divider.length)];
  return starts.map((start, rank) => ({ start: offset + start, end: offset + (dividers.at(rank)?.index ?? html.length), kind: 'paragraph' }));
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
