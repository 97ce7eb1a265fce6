import { inSource } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import { lastStartingBy } from '../../base/collections';
import { shorten } from '../../base/display';
import type { Character, Manuscript } from '../manuscript/manuscript';
import type { Chapter } from './chapters';
import { type Html, html } from './html';
import { classesOf, lettersFor, type Mark } from './marks';

const LONGEST_NAME = 60;

/** A chapter as it was typed. Each mention bears its character's number, or letters that its chain has in this chapter. */
export async function markedText(
  { file: { text, chains }, start, end }: Chapter, { characterOf }: Manuscript, marks: ReadonlyMap<Character, Mark>, pause: Pause,
): Promise<Html> {
  const countBefore = (offset: number): number => lastStartingBy(chains.occurrences, offset - 1) + 1;
  const cores = chains.occurrences.slice(countBefore(start), countBefore(end))
    .map((occurrence) => ({ ...inSource(occurrence, occurrence.mention.core), character: characterOf.get(occurrence) }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const letters = new Map<Mark, string>();
  const parts: Html[] = [];
  let done = start;
  for (const core of cores) {
    const mark = core.character && marks.get(core.character);
    if (!mark || core.start < done) continue;
    await pause();
    if (!mark.number && !letters.has(mark)) letters.set(mark, lettersFor(letters.size));
    const attributes = html`class="${classesOf(mark)}" data-tag="${mark.number ?? letters.get(mark) ?? ''}" title="${shorten(mark.name, LONGEST_NAME)}"`;
    parts.push(html`${text.slice(done, core.start)}<span ${attributes}>${text.slice(core.start, core.end)}</span>`);
    done = core.end;
  }
  return html`${parts}${text.slice(done, end).trimEnd()}`;
}
