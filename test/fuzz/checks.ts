import assert from 'node:assert/strict';
import { LONGEST_SENTENCE, splitSentences } from '../../server/src/language/sentences';
import { tokenize } from '../../server/src/language/tokenizer';
import { tokensOf } from '../../server/src/language/tokens';
import type { Format } from '../../server/src/text/block';
import { BlockReader, readBlocks } from '../../server/src/text/blocks';
import { LONGEST_BLOCK } from '../../server/src/text/cuts';
import { proseOf, wordsOf } from '../../server/src/text/prose';

/** Blocks are in order and short, and their words slice back to the source. */
export function checkBlocks(text: string, format: Format): void {
  let last = 0;
  for (const block of readBlocks(text, format)) {
    assert.ok(last <= block.start && block.start < block.end && block.end <= Math.min(text.length, block.start + LONGEST_BLOCK));
    last = block.end;
    const prose = proseOf(text, block);
    assert.doesNotMatch(prose.text, /^ | $| {2}|[\r\n\t]/);
    for (const { 0: word, index } of prose.text.matchAll(/\b(?:she|Ann|left)\b/g)) {
      const { start, end } = prose.toSource({ start: index, end: index + word.length });
      assert.equal(text.slice(block.start + start, block.start + end), word);
    }
  }
}

/** One reader of all the versions gives what a fresh one gives, even if it was left half-way through another text. */
export function checkRereading(versions: string[], format: Format): void {
  const reader = new BlockReader();
  for (const text of versions) {
    reader.step(`${text}.`, format);
    assert.deepEqual(reader.read(text, format), readBlocks(text, format));
  }
}

/** Tokens are in order, and hold all of the words once. */
export function checkTokens(source: string): void {
  const { text } = wordsOf(source, 'markdown');
  let last = 0;
  for (const { start, end } of tokenize(text)) {
    assert.ok(last <= start && start < end);
    assert.match(text.slice(last, start), /^ ?$/);
    assert.ok(!/^\p{Cs}|\p{Cs}$/u.test(text.slice(start, end)) || /\p{Cs}/u.test(text), 'a character is split');
    last = end;
  }
  assert.equal(last, text.length);
}

/** Sentences are bounded, and hold each token once. Tokens lie in the source, in order. */
export function checkSentences(source: string): void {
  const tokens = tokensOf({ ...wordsOf(source, 'plaintext'), quotations: [] });
  const sentences = splitSentences(tokens);
  assert.deepEqual(sentences.flat(), tokens);
  assert.ok(sentences.every(({ length }) => length > 0 && length <= LONGEST_SENTENCE));
  assert.ok(tokens.every(({ start, end }, index) => (tokens[index - 1]?.start ?? 0) <= start && start < end && end <= source.length));
}
