import { once } from './once';

/** Characters that move the cursor, recolour or reorder what a screen shows. */
export const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** In plain text, VS Code draws `$(name)` as an icon and makes a link of `[words](address)`. A word joiner stops both. */
export function literal(words: string): string {
  return words.replace(CONTROL, ' ').replace(/([$\]])\(/g, '$1\u2060(');
}

/** Cuts a long phrase at the end of a word, and never inside a character. */
export function shorten(phrase: string, longest = 40): string {
  const characters = [...phrase.slice(0, 2 * longest + 1)];
  return characters.length > longest ? `${characters.slice(0, longest).join('').replace(/,? \S*$/, '')}…` : phrase;
}

/** As in "1 file" and "2,000 files". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const alternatives = once(() => new Intl.ListFormat('en-GB', { type: 'disjunction' }));

/** "A, B or C". */
export function eitherOf(items: readonly string[]): string {
  return alternatives().format(items);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
