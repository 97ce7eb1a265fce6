/** Emphasis within a word, as around a chapter's first letter. */
const INNER_MARKUP = /([*_]+|<[^<>]*>)/;

/** A word with the markup that stood inside the source of the one that it replaces. */
export function inMarkupOf(source: string, word: string): string {
  const pieces = source.split(INNER_MARKUP);
  const letters = [...word];
  const take = (piece: string, index: number): string => letters.splice(0, index < pieces.length - 1 ? piece.length : Infinity).join('');
  return pieces.map((piece, index) => (index % 2 ? piece : take(piece, index))).join('');
}
