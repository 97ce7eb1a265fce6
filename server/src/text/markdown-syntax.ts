import { type BlockContext, type BlockParser, type Line, parser, Table } from '@lezer/markdown';
import { LONGEST_PARAGRAPH } from './layout';

/** Lezer's work on each line grows with the depth of the lists and quotes around it. */
const DEEPEST_NESTING = 40;

const LINK_DEFINITION = /^\[[^^\]][^\]]*\]:\s*\S+(?:\s+["'(].*)?$/;
/** The fence of an admonition or a Pandoc division, or a template tag on a line of its own. */
const MARKER_LINE = /^(?::::|\{%[^%]*%\}$|\{\{[<%][^{}]*\}\}$)/;
const MDX_STATEMENT = /^(?:import\s+(?:["'{*]|[\w$]+(?:,|\s+from\s+["']))|export\s+(?:[{*]|default\s|(?:const|let|var|function|class)\s+[\w$]+\s*[=({:]))/;
const MATHS_OPENING = /^(?:\$\$(?!.*\$\$)|\\\[$|\\begin\{)/;
const MATHS_CLOSING = /\$\$|\\\]|\\end\{(?:equation|align|gather|multline)/;
/** A footnote's label, or the first line of a MkDocs admonition. What is indented under either is prose, not code. */
const NOTE_OPENING = /^(?:\[\^[^\s\]]+\]:\s*|(?:!!!|\?\?\?\+?) [a-z][\w -]*(?:".*")?$)/;
const NOTE_INDENT = 4;

function contentOf(line: Line): string {
  return line.text.slice(line.pos).trimEnd();
}

/** Passes over the current line, and over more while they belong to it. A blank line always ends the run. */
function skipLines(context: BlockContext, line: Line, goesOnAfter: (content: string) => boolean = () => false): true {
  const start = context.lineStart + line.pos;
  let goesOn = goesOnAfter('');
  while (context.nextLine() && goesOn && line.next >= 0) goesOn = goesOnAfter(contentOf(line));
  context.addElement(context.elt('Wordless', start, context.prevLineEnd()));
  return true;
}

const WORDLESS_BLOCKS: BlockParser = {
  name: 'Wordless',
  before: 'FencedCode',
  parse(context, line) {
    const content = contentOf(line);
    if (context.depth > DEEPEST_NESTING || LINK_DEFINITION.test(content) || MARKER_LINE.test(content)) return skipLines(context, line);
    if (context.depth === 1 && MDX_STATEMENT.test(content)) return skipLines(context, line, () => true);
    return MATHS_OPENING.test(content) && skipLines(context, line, (later) => !MATHS_CLOSING.test(later));
  },
  endLeaf: (_, line) => MARKER_LINE.test(contentOf(line)) || MATHS_OPENING.test(contentOf(line)),
};

const NOTES: BlockParser = {
  name: 'Note',
  after: 'Wordless',
  parse(context, line) {
    const opening = NOTE_OPENING.exec(contentOf(line));
    if (!opening) return false;
    context.startComposite('Note', line.pos);
    line.moveBase(line.pos + opening[0].length);
    return null;
  },
  endLeaf: (_, line) => NOTE_OPENING.test(contentOf(line)),
};

function continuesNote(_: BlockContext, line: Line): boolean {
  if (line.next < 0) return true;
  if (line.indent < line.baseIndent + NOTE_INDENT) return false;
  line.moveBaseColumn(line.baseIndent + NOTE_INDENT);
  return true;
}

/** Finds Markdown's blocks and leaves their contents unread. */
export const structureParser = parser.configure([Table, {
  // Lezer's own reader of link definitions is quadratic in a paragraph that opens with a bracket.
  remove: ['LinkReference'],
  defineNodes: [{ name: 'Wordless', block: true }, { name: 'Note', block: true, composite: continuesNote }],
  parseBlock: [WORDLESS_BLOCKS, NOTES, { name: 'Overlong', endLeaf: (_, __, leaf) => leaf.content.length > LONGEST_PARAGRAPH }],
  parseInline: [{ name: 'Unread', before: 'Escape', parse: (context) => context.end }],
}]);
