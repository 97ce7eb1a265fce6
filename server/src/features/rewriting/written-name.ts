import type { ParsedText } from '../../analysis/parsed-text';
import type { Pause } from '../../analysis/pause';
import type { Span } from '../../base/span';
import { textOf } from '../../language/mentions';
import { isCode } from '../../language/tokens';
import type { Mention, Token } from '../../language/types';
import { isLinkLabel } from './markdown-links';

export interface WrittenName extends Span {
  /** Without its title, markup or line breaks. */
  text: string;
}

/** The tokens of a mention's name, without its title. "Mr." in "Mr. and Mrs. Bennet" has none of its own. */
function nameTokensOf({ name, tokens }: Mention): Token[] {
  if (!name) return [];
  const first = tokens.findIndex(({ lower }) => lower === name.words[0]);
  const last = tokens.findIndex(({ lower }, index) => index >= first + name.words.length - 1 && lower === name.words.at(-1));
  return first < 0 || last < 0 ? [] : tokens.slice(first, last + 1);
}

/** The name at a cursor, which may be on its title. Headings and the labels of links are left to Markdown's own rename. */
export async function nameAt(parsed: ParsedText, offset: number, pause: Pause): Promise<WrittenName | undefined> {
  if (!parsed.isProseAt(offset)) return undefined;
  const index = parsed.blockAt(offset);
  const { start: origin, format, kind } = parsed.blocks[index];
  if (format === 'markdown' && (kind === 'heading' || isLinkLabel(parsed.text, offset))) return undefined;
  const { mentions, sentences } = await parsed.passage(index, pause);
  const isAtCursor = ({ start, end }: Token): boolean => origin + start <= offset && offset <= origin + end;
  for (const mention of mentions) {
    const tokens = nameTokensOf(mention);
    if (tokens.length === 0 || tokens.some(isCode)) continue;
    const title = mention.name?.title ? sentences[mention.sentence].slice(tokens[0].index - 1, tokens[0].index) : [];
    if (![...title, ...tokens].some(isAtCursor)) continue;
    return { start: origin + tokens[0].start, end: origin + tokens[tokens.length - 1].end, text: textOf(tokens) };
  }
  return undefined;
}
