import { Autolink, type Element, type InlineParser, parser } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import { CODE_END, CODE_START } from './block';
import type { Edit } from './rewrite';

/** Markup from outside CommonMark that holds no words, by the character that opens it. */
const WORDLESS: Record<string, RegExp> = {
  // Maths. As in Pandoc, "$5 and $6" is money.
  $: /\$\$[^$]+\$\$|\$(?!\s)[^$]+(?<![\s\\])\$(?!\d)/y,
  // Template tags, MDX comments, and attributes such as {#id .class}.
  '{': /\{\{[^]*?\}\}\}?|\{%[^]*?%\}|\{\/\*[^]*?\*\/\}|\{[#.:][^{}]*\}/y,
  // Footnote marks, alerts such as [!NOTE], citations, and all of a wiki link but its text: [[target|text]].
  '[': /\[(?:\^[^\s[\]]+|![a-z]+|@[^[\]]+)\](?!\()|\[\[(?:[^[\]|]+\|)?(?=[^[\]]+\]\])/iy,
  ']': /\]\](?<=\[\[[^[\]]+\]\])/y,
  // JSX, whose attributes are not HTML.
  '<': /<[A-Z][\w.]*\s(?:[^<>{}]|\{(?:[^{}]|\{[^{}]*\})*\})*>/y,
  '~': /~~+/y,
  // A hard line break.
  '\\': /\\(?=[\r\n])/y,
};

const CODE_ELEMENT: Record<string, RegExp> = { '<': /<(code|kbd|samp|tt)>[^<]*<\/\1>/y };

function patternParser(name: string, patterns: Record<string, RegExp>): InlineParser {
  const byOpener = new Map(Object.entries(patterns).map(([opener, pattern]) => [opener.charCodeAt(0), pattern]));
  return {
    name,
    before: 'Escape',
    parse(context, next, position) {
      const pattern = byOpener.get(next);
      if (!pattern) return -1;
      pattern.lastIndex = position;
      return pattern.test(context.text) ? context.addElement(context.elt(name, position, pattern.lastIndex)) : -1;
    },
  };
}

/** Emphasis is left to the spelling rules, which plain text shares. */
const inlineParser = parser.configure([Autolink, {
  remove: ['Emphasis', 'HardBreak'],
  defineNodes: ['Wordless', 'CodeElement'],
  parseInline: [patternParser('Wordless', WORDLESS), patternParser('CodeElement', CODE_ELEMENT)],
}]);

/** Most prose has none of what markup or an address needs, and is spared the parser. */
const MARKUP_SIGN = /[\\&`<[{$~@]|www\.|:\/\//;

/** Lezer leaves an element's children out of its type declarations. */
type Parent = Element & { children: Element[] };

/** The edits that turn inline Markdown into the words that a reader sees. Lezer's time is quadratic at worst: keep `source` short. */
export function markupEdits(source: string): Edit[] {
  const editsOf = (element: Element): Edit[] => {
    const { from: start, to: end } = element;
    const markup = source.slice(start, end);
    switch (inlineParser.nodeSet.types[element.type].name) {
      case 'Link': {
        const { children } = element as Parent;
        const textEnd = children.findIndex((child, index) => index > 0 && child.type === children[0].type);
        return [...children.slice(0, textEnd).flatMap(editsOf), { start: children[textEnd].from, end, text: '' }];
      }
      case 'Escape': return [{ start, end, text: markup[1] }];
      case 'Entity': return [{ start, end, text: withoutCodeMarks(decodeHTMLStrict(markup)) }];
      case 'InlineCode': return codeEdits(start, markup, /^(`+\s*)([^]*?)\s*`+$/);
      case 'CodeElement': return codeEdits(start, markup, /^(<\w+>\s*)([^<]*?)\s*</);
      case 'HTMLTag': return [{ start, end, text: /^<br\b/i.test(markup) ? ' ' : '' }];
      default: return [{ start, end, text: '' }];
    }
  };
  return MARKUP_SIGN.test(source) ? inlineParser.parseInline(source, 0).flatMap(editsOf) : [];
}

function codeEdits(start: number, markup: string, parts: RegExp): Edit[] {
  const [, opening, code] = parts.exec(markup) ?? [];
  const end = start + markup.length;
  if (!opening || !code) return [{ start, end, text: '' }];
  return [{ start, end: start + opening.length, text: CODE_START }, { start: start + opening.length + code.length, end, text: CODE_END }];
}

/** The user's own noncharacters become zero-width spaces, which keeps the offsets. */
export function withoutCodeMarks(text: string): string {
  return text.replaceAll(CODE_START, '\u200B').replaceAll(CODE_END, '\u200B');
}
