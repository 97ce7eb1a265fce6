import type { Span } from '../base/span';
import { CODE_START, type Prose } from '../text/block';
import { tokenize } from './tokenizer';
import type { Token } from './types';

/** A token that is not yet tagged or parsed. */
export function bareToken(word: string, { start, end }: Span, quotation: number, spaceBefore: boolean): Token {
  const lower = word.toLowerCase();
  return { start, end, word, lower, lemma: '', tag: '', index: 0, head: -1, relation: '', dependents: [], entity: undefined, quotation, spaceBefore };
}

/** Inline code is one token. */
export function isCode(token: Token): boolean {
  return token.word.startsWith(CODE_START);
}

/** Inline code, or what would be that in Markdown: "Node.js", "/usr/lib". It names one thing, whatever its ending or its capital. */
export function isIdentifier(token: Token): boolean {
  return isCode(token) || /^(?:\p{L}[\w-]+(?:\.\w+)+$|[~.]*\/[\w.])/u.test(token.word);
}

/** Written as a name is: a capital, then a small letter. */
export function isTitleCase({ word, lower }: Token): boolean {
  return word !== lower && /^\p{Lu}\p{Ll}/u.test(word);
}

/** The prose's tokens, at their places in the source. */
export function tokensOf(prose: Prose): Token[] {
  const { text, quotations } = prose;
  let next = 0;
  return tokenize(text).map((span) => {
    while (next < quotations.length && quotations[next].end <= span.start) next++;
    const quotation = next < quotations.length && quotations[next].start <= span.start ? next : -1;
    return bareToken(text.slice(span.start, span.end), prose.toSource(span), quotation, span.start === 0 || text[span.start - 1] === ' ');
  });
}
