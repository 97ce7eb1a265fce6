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
