import type { Prose } from '../text/block';
import { tokenize } from './tokenizer';
import type { Token } from './types';

/** The prose's tokens at their places in the source, not yet tagged or parsed. */
export function tokensOf(prose: Prose): Token[] {
  const { text, quotations } = prose;
  let quotation = 0;
  return tokenize(text).map((span) => {
    while (quotation < quotations.length && quotations[quotation].end <= span.start) quotation++;
    const word = text.slice(span.start, span.end);
    const { start, end } = prose.toSource(span);
    return {
      start, end, word, lower: word.toLowerCase(), lemma: '', tag: '', index: 0, head: -1, relation: '', dependents: [], entity: undefined,
      quotation: quotation < quotations.length && quotations[quotation].start <= span.start ? quotation : -1,
      spaceBefore: span.start === 0 || text[span.start - 1] === ' ',
    };
  });
}
