import { CONTROL, shorten } from '../base/display';

/** How a hover is written for an editor. */
export interface Markup {
  /** Words that must be shown as they are, whatever they contain. */
  text(words: string): string;
  strong(text: string): string;
  lineBreak: string;
}

/** What starts markup within a line, and the punctuation by which addresses turn into links. */
const SPECIAL = /[\\`*_~[\]<>()&#|!$@]|[:.](?=\S)/g;

export const PLAIN_TEXT: Markup = {
  text: (words) => words.replace(CONTROL, ' '),
  strong: (text) => text,
  lineBreak: '\n',
};

/** Plain text in which VS Code draws no `$(icon)`. It looks for those after it has undone any escapes, so a word joiner parts the two. */
export function withoutIcons(words: string): string {
  return PLAIN_TEXT.text(words).replaceAll('$(', '$\u2060(');
}

export const MARKDOWN: Markup = {
  text: (words) => withoutIcons(words).replace(SPECIAL, '\\$&').replace(/^[-+]|(?<=^\d+)\./, '\\$&'),
  strong: (text) => `**${text}**`,
  lineBreak: '  \n',
};

const LONGEST_PHRASE = 60;

/** The user's words, escaped, and cut short if they are many. */
export function quote(phrase: string, markup: Markup): string {
  return markup.text(shorten(phrase, LONGEST_PHRASE));
}

export function percentage(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
