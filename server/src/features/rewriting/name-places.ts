import escapeStringRegexp from 'escape-string-regexp';
import type { Pause } from '../../analysis/pause';
import { isCapitalised } from '../../base/lettering';
import type { Span } from '../../base/span';
import { LETTER } from '../../project/quotes';
import { type BlockKind, INLINE_CODE } from '../../text/block';
import { BlockReader } from '../../text/blocks';
import { MARKDOWN } from '../../text/markdown';
import { wordsOf } from '../../text/prose';
import type { MappedText } from '../../text/rewrite';
import type { ManuscriptFile } from '../manuscript/manuscript';
import type { PartChange } from './name-change';

/** Somewhere that a name, or a part of it, is written. Whose it is there is not yet known. */
export interface Place extends Span {
  parts: { change: PartChange; written: string; source: Span }[];
  /** The ending of "the Bennets". */
  plural: string;
  kind: BlockKind | 'front matter';
  /** The block's words on either side, in one spelling and without markup. */
  before: string;
  after: string;
  /** Where the word before it, and the character after it, are in the source. */
  previousWord: Span;
  nextCharacter: Span;
}

/** In characters. */
const LEAD = 40;

/** The last few words before a place. A pattern that is anchored at its end would otherwise try the whole block. */
export function leadOf({ before }: Place): string {
  return before.slice(-LEAD);
}

/** Mentions are not enough: a tagger overlooks names, and reads neither front matter nor what is not a sentence. */
export async function placesOf(change: PartChange[], { text, format }: ManuscriptFile, pause: Pause): Promise<Place[]> {
  const frontMatter = { start: 0, end: format === 'markdown' ? MARKDOWN.bodyStart(text) : 0, kind: 'front matter' as const };
  const changedAlone = change.length > 1 ? change.filter(({ old, alone }) => old !== alone) : [];
  const forms = [change, ...changedAlone.map((part) => [{ ...part, inWhole: part.alone }])];
  const pattern = patternFor(forms);
  const places: Place[] = [];
  const reader = new BlockReader();
  while (reader.step(text, format)) await pause();
  for (const { start, end, kind } of [frontMatter, ...reader.read(text, format)]) {
    await pause();
    const words = wordsOf(text.slice(start, end), kind === 'front matter' ? 'plaintext' : format);
    for (const match of words.text.matchAll(pattern)) {
      const form = forms.find((_, index) => match[index + 1]);
      const place = form && placeOf(form, match, words, start, kind);
      if (place?.parts.every(({ change: { old }, written }) => isCapitalised(written) || !isCapitalised(old))) places.push(place);
    }
  }
  return places;
}

/** It has a group for each form, as a whole word or its plural, and none for inline code, which it skips. "Don't" has no Don. */
function patternFor(forms: PartChange[][]): RegExp {
  const groups = forms.map((form) => `(${escapeStringRegexp(form.map(({ old }) => old).join(' '))})`);
  return new RegExp(`${INLINE_CODE.source}|(?<!${LETTER}|${LETTER}['_])(?:${groups.join('|')})(?:e?s)?(?!${LETTER}|_|'t)`, 'giu');
}

function placeOf(form: PartChange[], match: RegExpExecArray, words: MappedText, origin: number, kind: Place['kind']): Place {
  const inSource = (start: number, end: number): Span => {
    const span = words.toSource({ start, end });
    return { start: origin + span.start, end: origin + span.end };
  };
  const { index } = match;
  const end = index + match[0].length;
  let next = index;
  const parts = form.map((change, position) => {
    const start = next;
    next += change.old.length + 1;
    return { change, written: words.text.slice(start, next - 1), source: inSource(start, position === form.length - 1 ? end : next - 1) };
  });
  const before = words.text.slice(0, index);
  return {
    ...inSource(index, end),
    parts,
    plural: words.text.slice(next - 1, end),
    kind,
    before,
    after: words.text.slice(end),
    previousWord: inSource(before.search(/(?<!\p{L})\p{L}*.?$/u), index - 1),
    nextCharacter: inSource(end, end + 1),
  };
}
