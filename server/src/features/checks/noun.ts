import { hasRelation } from '../../language/tree';
import type { Mention, Sentence, Token } from '../../language/types';

/** In tokens. A longer "of" phrase is a description rather than a part of the name. */
const LONGEST_COMPLEMENT = 5;

const OPENING = /^(?:``|-LRB-)$/;
const CLOSING = /^(?:''|-RRB-)$/;

/**
 * The words by which a phrase can be repeated: "the list of files", out of "the list of files that the server sent".
 * @param asOwner A possessive mark is to follow, which after "of files" would be the files'.
 */
export function nounOf({ tokens, head, kind }: Mention, asOwner = false): Token[] {
  const tokenAfter = (index: number): Token | undefined => tokens.at(index + 1 - tokens[0].index);
  const isInWord = (token: Token | undefined): boolean => token !== undefined && !token.spaceBefore && /^[\p{L}\p{N}/-]/u.test(token.word);
  const longest = asOwner && kind !== 'name' ? 0 : LONGEST_COMPLEMENT;
  const endOf = (noun: Token): number => {
    let end = noun.index;
    for (const dependent of noun.dependents.filter((token) => token.index > noun.index && tokens.includes(token))) {
      const isComplement = hasRelation(dependent, 'nmod') && tokenAfter(end)?.lower === 'of';
      const isInName = /^(?:flat|compound|nummod|goeswith)$/.test(dependent.relation);
      if (isInName || (isComplement && endOf(dependent) - end <= longest)) end = Math.max(end, endOf(dependent));
    }
    // A hyphenated word is never cut: "sister-in-law".
    while (isInWord(tokenAfter(end))) end++;
    return end;
  };
  const members = kind === 'coordination' ? head.dependents.filter((token) => token.relation === 'conj' && tokens.includes(token)) : [];
  const end = endOf(members.at(-1) ?? head);
  return tokens.filter(({ index }) => index <= end);
}

/** A phrase ends before its closing quotation mark or bracket, which a copy needs. */
export function withClosingMark(tokens: Token[], sentence: Sentence): Token[] {
  const count = (tags: RegExp): number => tokens.filter(({ tag }) => tags.test(tag)).length;
  const next = sentence.at(tokens[tokens.length - 1].index + 1);
  return next && CLOSING.test(next.tag) && count(OPENING) > count(CLOSING) ? [...tokens, next] : tokens;
}
