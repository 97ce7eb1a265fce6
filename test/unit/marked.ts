import assert from 'node:assert/strict';
import type { ClassifiedMention, Passage } from '../../server/src/classes/types';
import { resolverFor } from '../../server/src/host/models';
import type { Sentence } from '../../server/src/language/types';
import { readBlocks } from '../../server/src/text/blocks';
import { proseOf } from '../../server/src/text/prose';

export function passagesOf(text: string): Passage[] {
  return readBlocks(text, 'plaintext').map((block) => resolverFor('hybrid').read(block, proseOf(text, block)));
}

/** The mentions that one paragraph marks with brackets, in order, and the sentence of the last. */
export function marked(markedText: string): { mentions: ClassifiedMention[]; sentence: Sentence } {
  const [passage] = passagesOf(markedText.replace(/[[\]]/g, ''));
  const mentions = [...markedText.matchAll(/\[(.*?)\]/g)].map(({ index, 1: phrase }, i) => {
    const mention = passage.mentions.find(({ start, text }) => start === index - 2 * i && text === phrase);
    assert.ok(mention, `"${phrase}" is not a mention in: ${markedText}`);
    return mention;
  });
  return { mentions, sentence: passage.sentences[mentions.at(-1)!.sentence] };
}
