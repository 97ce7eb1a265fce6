import type { Pause } from '../../analysis/pause';
import type { Span } from '../../base/span';
import { type Project, quotesFor, type WrittenQuote } from '../../project/format';
import { findQuote, GAP, LETTER, quotedWordsAt, widened, WORD } from '../../project/quotes';
import type { Proposal } from './proposal';

/** A quote of antecedent.json whose words a rewriting would change. */
export interface TouchedQuote extends WrittenQuote {
  /** Where its mention starts in the text as it was. */
  start: number;
  /** By the position of each word that would change: the proposal, with the words that it would put there, if any. */
  changes: Map<number, Proposal>;
}

export async function touchedQuotes(
  project: Project, path: string, text: string, proposals: Proposal[], pause: Pause,
): Promise<TouchedQuote[]> {
  const touched: TouchedQuote[] = [];
  for (const { quote, at } of quotesFor(project, path)) {
    await pause();
    const mention = findQuote(text, quote).at(0);
    if (!mention) continue;
    const changes = changesTo(quotedWordsAt(text, quote, mention), text, proposals);
    if (changes.size > 0) touched.push({ quote, at, start: mention.start, changes });
  }
  return touched;
}

function changesTo(words: Span[], text: string, proposals: Proposal[]): Map<number, Proposal> {
  return new Map(proposals
    .filter(({ start, end }) => start <= words[words.length - 1].end && words[0].start < end)
    .flatMap((proposal) => wordByWord(text, proposal))
    .map((change): [number, Proposal] => [words.findIndex(({ start }) => start === change.start), change])
    .filter(([position]) => position >= 0));
}

/** An edit as one for each whole word that it changes. The last takes any words that come. */
function wordByWord(text: string, edit: Proposal): Proposal[] {
  const around = widened(text, edit, 1);
  const words = [...text.slice(around.start, around.end).matchAll(WORD)]
    .map(({ index, 0: word }): Span => ({ start: around.start + index, end: around.start + index + word.length }))
    .filter(({ start, end }) => edit.start <= end && start < edit.end);
  if (words.length === 0) return [];
  const last = words.length - 1;
  const fresh = (text.slice(words[0].start, edit.start) + edit.text + text.slice(edit.end, words[last].end)).match(WORD) ?? [];
  return words
    .map((word, index) => ({ ...edit, ...word, text: fresh.slice(index, index === last ? undefined : index + 1).join(' ') }))
    .filter((change) => change.text !== text.slice(change.start, change.end));
}

/** Whether a quote is this one, with any of its changes made. */
export function isWordingOf(touched: TouchedQuote, quote: string): boolean {
  const match = new RegExp(`^${GAP}*${patternOf(touched)}$`, 'u').exec(quote.normalize());
  return match !== null && wordingOf(touched, match) === quote;
}

/** The quote with just those changes that a text has had. Absent if its words have changed in some other way. */
export function wordingIn(touched: TouchedQuote, text: string, original: string): string | undefined {
  const pattern = new RegExp(`(?<!${LETTER})${patternOf(touched)}`, 'gu');
  const [now, then, before] = [text, original, original.slice(0, touched.start)].map((each) => [...each.normalize().matchAll(pattern)]);
  // A short quote has lookalikes, and is told from them by their order.
  const match = now.length === then.length ? now.at(before.length) : undefined;
  return match && wordingOf(touched, match);
}

/** It matches the quote's words, each old or new, and has a group for each that captures the new. */
function patternOf({ quote, changes }: TouchedQuote): string {
  const spelt = (words: string): string => (words.normalize().match(WORD) ?? []).map((word) => `${word}(?:${GAP}+|$)`).join('');
  return (quote.match(WORD) ?? []).map((old, position) => `(?:${spelt(old)}|(${spelt(changes.get(position)?.text ?? old)}))`).join('');
}

function wordingOf({ quote, changes }: TouchedQuote, [, ...captured]: RegExpExecArray): string {
  let position = -1;
  return quote.replace(WORD, (old) => (captured[++position] === undefined ? old : changes.get(position)?.text ?? old));
}
