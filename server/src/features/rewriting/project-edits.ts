// The writer ticks only some of a rewriting's edits. So each has its own twin in antecedent.json, which is ticked with it.
import { modify } from 'jsonc-parser';
import type { Span } from '../../base/span';
import { type ProjectChange, withChanges } from '../../project/changes';
import { keyOf } from '../../project/format';
import { type ParsedProject, spansAt } from '../../project/parse';
import { findQuote } from '../../project/quotes';
import { changeBetween } from '../../text/change';
import type { Edit } from '../../text/rewrite';
import type { Proposal } from './proposal';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** In a JSON string, an accent may be an escape, and the "n" of a line break's escape is no letter. */
const WRITTEN_WORD = /\\[^u]|((?:[\p{L}\p{M}\p{N}]|\\u(?:00[c-f][\da-f]|0[1-9a-f][\da-f]{2}|1[\da-f]{3}))+)|\\u[\da-f]{4}/giu;
/** In characters: more than a quote takes on either side of its mention. */
const MARGIN = 2000;

function wordsIn(text: string, { start, end }: Span, pattern: RegExp): Span[] {
  return [...text.slice(start, end).matchAll(pattern)]
    .filter((match) => match.length === 1 || match[1])
    .map(({ index, 0: word }) => ({ start: start + index, end: start + index + word.length }));
}

/** For each proposal that changes quoted words, the same change to the quote. */
export function quoteEdits({ text: json, project }: ParsedProject, path: string, text: string, proposals: Proposal[]): Proposal[] {
  const key = keyOf(project, path);
  const quotes = (project.files?.[key]?.corrections ?? []).flatMap((correction, index) => (
    (['mention', 'refersTo'] as const).map((field) => ({ quote: correction[field] ?? '', path: ['files', key, 'corrections', index, field] }))
  ));
  return spansAt(json, quotes.map((quote) => quote.path)).flatMap((written, index) => {
    const [mention] = findQuote(text, quotes[index].quote);
    if (!mention) return [];
    const quoted = wordsIn(json, written, WRITTEN_WORD);
    const around = wordsIn(text, { start: Math.max(mention.start - MARGIN, 0), end: mention.end + MARGIN }, WORD);
    const bracket = json.indexOf('[', written.start);
    const shift = quoted.findIndex(({ start }) => start > bracket) - around.findIndex(({ start }) => start >= mention.start);
    return proposals.flatMap((proposal) => wordChanges(text, around, proposal).flatMap(([position, word]) => (
      quoted[position + shift] ? { ...proposal, ...quoted[position + shift], text: word } : []
    )));
  });
}

/** What an edit makes of each word that it changes, by that word's position. The last takes any words that come. */
function wordChanges(text: string, words: Span[], edit: Edit): [number, string][] {
  const first = words.findIndex(({ end }) => end >= edit.start);
  const last = words.findLastIndex(({ start }) => start < edit.end);
  if (first < 0 || last < first) return [];
  const fresh = `${text.slice(words[first].start, edit.start)}${edit.text}${text.slice(edit.end, words[last].end)}`.match(WORD) ?? [];
  return words.slice(first, last + 1).flatMap(({ start, end }, index): [number, string][] => {
    const word = fresh.slice(index, first + index === last ? undefined : index + 1).join(' ');
    return word === text.slice(start, end) ? [] : [[first + index, word]];
  });
}

/** The smallest edit for each change, so that none overlaps another, or one of those to the quotes. */
export function declarationEdits({ text: json }: ParsedProject, changes: ProjectChange[], others: Span[]): Edit[] {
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
