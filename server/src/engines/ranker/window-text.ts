import { capitalised } from '../../base/lettering';
import type { Passage } from '../../classes/types';
import { isCode } from '../../language/tokens';
import type { Token } from '../../language/types';
import { masculinityOfNoun } from './natural-gender';

/** How many tokens before a window the language model also reads. */
export const CONTEXT_TOKENS = 100;

/**
 * The model learned from long windows, and takes a pronoun in a very short one for a stranger, as in "Tom said he would come."
 * So a window of fewer pieces than this is read after words that name nobody.
 */
const LEAST_PIECES = 50;
const OPENING = [' The', ' rain', ' had', ' stopped', ',', ' and', ' the', ' road', ' was', ' dry', ' again', '.', '\n'];

/** What the language model reads. */
export interface WindowText {
  /** Words and marks, each with the space before it. */
  pieces: string[];
  /** Three a mention: the pieces of its head, its first word and its last. The mentions are the last ones up to the window's end. */
  pointers: number[];
}

const AS_FEMININE = new Map(Object.entries({ he: 'she', him: 'her', his: 'her', himself: 'herself' }));
const AS_MASCULINE = new Map(Object.entries({ she: 'he', her: 'him', hers: 'his', herself: 'himself' }));

/** The word with "he" and "she" exchanged. */
export function swapGender({ word, lower, tag, relation }: Token): string {
  let swapped = AS_FEMININE.get(lower) ?? AS_MASCULINE.get(lower);
  if (!swapped) return word;
  if (lower === 'her' && tag === 'PRP$') swapped = 'his';
  if (lower === 'his' && tag === 'PRP' && relation !== 'nmod:poss') swapped = 'hers';
  return word === lower ? swapped : capitalised(swapped);
}

/**
 * Where no name or noun shows anyone's gender, only a stereotype could tell "he" from "she".
 * So such a text is always read with its first pronoun feminine, and both versions get the same links.
 */
function isReadSwapped(tokens: Token[]): boolean {
  if (tokens.some(({ entity, lemma }) => entity === 'person' || masculinityOfNoun(lemma) !== 0)) return false;
  const first = tokens.find(({ lower }) => AS_FEMININE.has(lower) || AS_MASCULINE.has(lower));
  return first !== undefined && AS_FEMININE.has(first.lower);
}

/** The model's own tokenizer keeps "didn" and `,"` together. */
function continuesPiece(token: Token, piece: string): boolean {
  return !token.spaceBefore && (/^(?:n't|not|na)$/.test(token.lower) || !/[\p{L}\p{N}]/u.test(piece + token.word));
}

/** @param context The passages before the window, of which the last whole sentences are read. */
export function windowText(context: readonly Passage[], window: readonly Passage[]): WindowText {
  const sentences = [...context, ...window].flatMap((passage) => passage.sentences.map((tokens, index) => ({ passage, tokens, index })));
  let first = context.reduce((count, passage) => count + passage.sentences.length, 0);
  for (let room = CONTEXT_TOKENS; first > 0 && (room -= sentences[first - 1].tokens.length) >= 0;) first--;
  const read = sentences.slice(first);
  const swapped = isReadSwapped(read.flatMap(({ tokens }) => tokens));
  const pieces: string[] = [];
  const pointers: number[] = [];
  for (const { passage, tokens, index } of read) {
    if (index === 0 && passage.opensParagraph && pieces.length) pieces.push('\n');
    const pieceOf = tokens.map((token) => {
      let word = swapped ? swapGender(token) : token.word;
      if (isCode(token)) word = `\`${word.slice(1, -1)}\``;
      if (pieces.length && continuesPiece(token, pieces[pieces.length - 1])) pieces[pieces.length - 1] += word;
      else pieces.push(token.spaceBefore ? ` ${word}` : word);
      return pieces.length - 1;
    });
    for (const { sentence, head, kind, tokens: own } of passage.mentions) {
      if (sentence !== index) continue;
      const core = kind === 'coordination' ? own.findLast(({ relation }) => relation === 'cc') ?? head : head;
      pointers.push(pieceOf[core.index], pieceOf[own[0].index], pieceOf[own[own.length - 1].index]);
    }
  }
  const opening = pieces.length < LEAST_PIECES ? OPENING : [];
  return { pieces: [...opening, ...pieces], pointers: pointers.map((piece) => opening.length + piece) };
}
