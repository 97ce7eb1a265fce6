import type { ParsedText } from '../analysis/parsed-text';
import type { Passage } from '../classes/types';
import { isCode } from '../language/tokens';
import type { Token } from '../language/types';
import { wordsOf } from '../text/prose';
import { type LooseSentence, wordsIn } from './corpus';
import { TokenisedText } from './tokenised-text';

/** A text's sentences with its words as they were written: a corpus's own, or the source's without markup. */
export function looseSentences(parsed: ParsedText, passages: Passage[]): LooseSentence[] {
  const given = parsed instanceof TokenisedText ? wordsIn(parsed.document) : undefined;
  let words = 0;
  return passages.flatMap(({ sentences, opensParagraph }, block) => {
    const source = parsed.text.slice(parsed.blocks[block].start, parsed.blocks[block].end);
    return sentences.map((tokens, position) => ({
      opensParagraph: opensParagraph && position === 0,
      words: tokens.map((token, index) => {
        const next = tokens.at(index + 1) ?? sentences.at(position + 1)?.[0];
        // A dash's token holds the spaces around it.
        const spaceAfter = !next || next.spaceBefore || /\s/.test(source[token.end - 1] + source[next.start]);
        return { form: given?.[words++].form ?? writtenForm(token, source), spaceAfter, token };
      }),
    }));
  });
}

function writtenForm(token: Token, source: string): string {
  if (isCode(token)) return `\`${token.word.slice(1, -1)}\``;
  const written = source.slice(token.start, token.end).trim();
  const isPlain = written === token.word || (!/[\s\p{C}_*]/u.test(written) && wordsOf(written, 'plaintext').text === token.word);
  return isPlain ? written : token.word;
}
