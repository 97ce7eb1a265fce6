import { Tokenizer } from '@huggingface/tokenizers';
import type { WindowText } from '../../engines/ranker/window-text';

const MOST_SUBWORDS = 512;
/** A longer word is a hash or an address, and its start says enough. */
const LONGEST_PIECE = 40;
const [START_OF_TEXT, END_OF_TEXT] = [0, 2];

interface EncoderInput {
  ids: number[];
  /** As in the window's text, but to subwords. */
  pointers: number[];
}

export function subwordSplitter(tokenizerJson: object): (window: WindowText) => EncoderInput {
  // Without its added tokens, a user's own "<s>" stays text.
  const tokenizer = new Tokenizer({ ...tokenizerJson, added_tokens: [] }, {});
  return ({ pieces, pointers }) => {
    const all: number[] = [];
    const starts = pieces.map((piece) => {
      const { ids } = tokenizer.encode(piece.slice(0, LONGEST_PIECE), { add_special_tokens: false });
      return all.push(...ids) - ids.length;
    });
    // What does not fit is cut from the start, where the context is.
    const cut = Math.max(0, all.length + 2 - MOST_SUBWORDS);
    const ids = [START_OF_TEXT, ...all.slice(cut), END_OF_TEXT];
    return { ids, pointers: pointers.map((piece) => Math.max(0, starts[piece] + 1 - cut)) };
  };
}
