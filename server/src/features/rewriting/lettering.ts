/** Emphasis within a word, as around a chapter's first letter. */
const INNER_MARKUP = /([*_]+|<[^<>]*>)/;

export function isInCapitals(word: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

export function capitalised(word: string): string {
  return word.replace(/^./u, (initial) => initial.toUpperCase());
}

/** A word with the capitals of the one that it replaces. */
export function inCaseOf(old: string, word: string): string {
  if (isInCapitals(old)) return word.toUpperCase();
  return isCapitalised(old) ? capitalised(word) : word;
}

/** A word with the markup that stood inside the source of the one that it replaces. */
export function inMarkupOf(source: string, word: string): string {
  const pieces = source.split(INNER_MARKUP);
  const letters = [...word];
  const take = (piece: string, index: number): string => letters.splice(0, index < pieces.length - 1 ? piece.length : Infinity).join('');
  return pieces.map((piece, index) => (index % 2 ? piece : take(piece, index))).join('');
}
