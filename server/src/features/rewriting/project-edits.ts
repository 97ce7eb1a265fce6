// The writer ticks only some of a rewriting's edits. So each has its own twin in antecedent.json, in the same group.
import { modify } from 'jsonc-parser';
import type { Span } from '../../base/span';
import { type ProjectChange, withChanges } from '../../project/changes';
import { spansAt } from '../../project/parse';
import { WORD } from '../../project/quotes';
import { changeBetween } from '../../text/change';
import type { Edit } from '../../text/rewrite';
import type { Proposal } from './proposal';
import type { TouchedQuote } from './touched-quotes';

/** One character of a JSON string, which may be an escape. */
const CHARACTER = /\\u[\da-f]{4}|\\.|[^]/gi;

/** For each proposal that changes quoted words, the same change to the quote. */
export function quoteEdits(json: string, quotes: TouchedQuote[]): Proposal[] {
  return spansAt(json, quotes.map(({ at }) => at)).flatMap(({ start, end }, index) => {
    const { quote, changes } = quotes[index];
    // Where each character of the quote is written, and then the closing mark.
    const offsets = [...json.slice(start + 1, end).matchAll(CHARACTER)].map((character) => start + 1 + character.index);
    const words = [...quote.matchAll(WORD)].map(({ index: at, 0: word }) => ({ start: offsets[at], end: offsets[at + word.length] }));
    return [...changes].map(([position, change]) => ({ ...change, ...words[position] }));
  });
}

/** The smallest edit for each change, so that none overlaps another, or one of those to the quotes. */
export function declarationEdits(json: string, changes: ProjectChange[], others: Span[]): Edit[] {
  return changes.flatMap((change) => {
    const [bare] = modify(json, change.path, change.value, {});
    const plain = { start: bare.offset, end: bare.offset + bare.length, text: bare.content };
    if (bare.length > 0) return json.slice(plain.start, plain.end) === plain.text ? [] : plain;
    const changed = withChanges(json, [change]);
    const { start, end, shift } = changeBetween(json, changed);
    const laidOut = { start, end: end - shift, text: changed.slice(start, end) };
    const overlaps = others.some((other) => other.start < laidOut.end && laidOut.start < other.end);
    return overlaps ? plain : laidOut;
  });
}
