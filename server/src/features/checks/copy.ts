import type { SyntaxNode } from '@lezer/common';
import { parser, Strikethrough } from '@lezer/markdown';
import { contains, type Span } from '../../base/span';
import { type Edit, rewrite, unmapped } from '../../text/rewrite';
import type { Format } from '../../text/block';
import { ANY_SILENCER } from '../../text/silencer';

/** A block's words are inline Markdown throughout, however its lines are indented. */
const inlineParser = parser.configure([Strikethrough, {
  remove: ['LinkReference', 'IndentedCode', 'FencedCode', 'Blockquote', 'HorizontalRule', 'BulletList', 'OrderedList', 'ATXHeading', 'HTMLBlock', 'SetextHeading'],
}]);

const WRAPPERS = /^(?:Link|Emphasis|StrongEmphasis|Strikethrough)$/;
/** These are part of a word of inline code. Any other tag may have its partner outside the phrase. */
const CODE_TAG = /^<\/?(?:code|kbd|samp|tt)>$/;
const LINE_BREAK = /\s*[\r\n][\s>]*/g;

/** A link or an emphasis, and the words inside it. */
interface Wrapper extends Span {
  isLink: boolean;
  words: Span;
}

/** The source of one block, from which phrases can be copied with their markup. Offsets count from its start. */
export class BlockSource {
  private readonly wrappers: Wrapper[] = [];
  private readonly tags: Span[] = [];

  constructor(private readonly text: string, format: Format) {
    inlineParser.parse(text).iterate({
      enter: ({ name, from: start, to: end, node }) => {
        if (WRAPPERS.test(name) && (name !== 'Link' || format === 'markdown')) this.wrappers.push({ start, end, isLink: name === 'Link', words: wordsIn(node) });
        else if (name === 'HTMLTag' && !CODE_TAG.test(text.slice(start, end))) this.tags.push({ start, end });
      },
    });
  }

  isInLink(span: Span): boolean {
    return this.wrappers.some(({ isLink, words }) => isLink && contains(words, span));
  }

  /**
   * A phrase on one line, with each link and emphasis that lies wholly within it, and no half of any other.
   * @param changes To its words, in order.
   */
  copy(phrase: Span, changes: Edit[], withLinks: boolean): string {
    const kept = this.wrappers.filter(({ isLink, words }) => contains(phrase, words) && (withLinks || !isLink));
    const edges = [phrase, ...kept].flatMap(({ start, end }) => [start, end]);
    const whole = { start: Math.min(...edges), end: Math.max(...edges) };
    const marks = this.wrappers
      .filter((wrapper) => !kept.includes(wrapper))
      .flatMap(({ start, end, words }) => [{ start, end: words.start }, { start: words.end, end }]);
    const strays = [...marks, ...this.tags].filter((mark) => contains(whole, mark));
    const cuts = [{ start: 0, end: whole.start }, ...strays, { start: whole.end, end: this.text.length }];
    const edits = [...cuts.map((cut) => ({ ...cut, text: '' })), ...changes].sort((a, b) => a.start - b.start || a.end - b.end);
    const { text } = rewrite(unmapped(this.text), edits);
    return text.split(ANY_SILENCER).join('').replace(LINE_BREAK, ' ');
  }
}

function wordsIn(wrapper: SyntaxNode): Span {
  const [opening, closing] = wrapper.getChildren(wrapper.firstChild?.name ?? '');
  return { start: opening.to, end: closing.from };
}
