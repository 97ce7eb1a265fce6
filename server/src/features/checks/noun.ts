import { hasRelation } from '../../engines/syntax';
import type { Mention, Token } from '../../language/types';

/** In tokens. A longer "of" phrase is a description rather than a part of the name. */
const LONGEST_COMPLEMENT = 4;

/** The words by which a phrase can be repeated: "the list of files", out of "the list of files that the server sent". */
export function nounOf({ tokens, head, kind }: Mention): Token[] {
  const lastMember = kind === 'coordination' ? head.dependents.findLast((token) => token.relation === 'conj' && tokens.includes(token)) : undefined;
  const kept = tokens.slice(0, endOf(lastMember ?? head, tokens) - tokens[0].index + 1);
  // The possessive mark is the place's, not the noun's.
  return kept.length > 1 && kept.at(-1)?.tag === 'POS' ? kept.slice(0, -1) : kept;
}

function endOf(noun: Token, tokens: Token[]): number {
  let end = noun.index;
  for (const dependent of noun.dependents.filter((token) => token.index > noun.index && tokens.includes(token))) {
    const isComplement = hasRelation(dependent, 'nmod') && tokens[end + 1 - tokens[0].index].lower === 'of';
    const isInName = /^(?:flat|compound|nummod|goeswith)$/.test(dependent.relation);
    if (isInName || (isComplement && endOf(dependent, tokens) - end <= LONGEST_COMPLEMENT + 1)) end = endOf(dependent, tokens);
  }
  // A hyphenated word is never cut: "sister-in-law".
  const joins = (token: Token | undefined): boolean => token !== undefined && !token.spaceBefore && /^[\p{L}\p{N}/-]/u.test(token.word);
  while (joins(tokens[end + 1 - tokens[0].index])) end++;
  return end;
}
