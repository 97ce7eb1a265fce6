/** How a hover is written for an editor. */
export interface Markup {
  /** Words that must be shown as they are, whatever they contain. */
  text(words: string): string;
  strong(text: string): string;
  lineBreak: string;
}

/** Control characters, and those that reverse the direction of the text after them. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** What starts markup within a line, and the punctuation by which addresses turn into links. */
const SPECIAL = /[\\`*_~[\]<>()&#|!$@]|[:.](?=\S)/g;

export const PLAIN_TEXT: Markup = {
  text: (words) => words.replace(CONTROLS, ' '),
  strong: (text) => text,
  lineBreak: '\n',
};

export const MARKDOWN: Markup = {
  // VS Code looks for `$(icon)` after it has undone the escapes, so a word joiner parts the two characters.
  text: (words) => PLAIN_TEXT.text(words).replaceAll('$(', '$\u2060(').replace(SPECIAL, '\\$&').replace(/^[-+]|(?<=^\d+)\./, '\\$&'),
  strong: (text) => `**${text}**`,
  lineBreak: '  \n',
};

const LONGEST_PHRASE = 60;

/** The user's words, escaped, and cut short if they are many. */
export function quote(phrase: string, markup: Markup): string {
  const characters = [...phrase.slice(0, 2 * LONGEST_PHRASE + 1)];
  if (characters.length <= LONGEST_PHRASE) return markup.text(phrase);
  return markup.text(`${characters.slice(0, LONGEST_PHRASE).join('').replace(/,? \S*$/, '')}…`);
}

export function percentage(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
