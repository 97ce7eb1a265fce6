import type { Pause } from '../../analysis/pause';
import type { Span } from '../../base/span';
import type { Block } from '../../text/block';
import { BlockReader } from '../../text/blocks';
import { wordsOf } from '../../text/prose';
import type { ManuscriptFile } from '../manuscript/manuscript';

export interface Chapter extends Span {
  title: string;
  file: ManuscriptFile;
}

interface Heading {
  start: number;
  title: string;
  /** The highest is 1, or 0 for a line of plain text. */
  level: number;
}

/** The title of what comes before the first heading. */
export const OPENING = 'Opening';

const NUMBER = /\d+|[IVXLC]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|[a-z]+ty(?:-[a-z]+)?/.source;
/** "Chapter 3 was her favourite" is a sentence. */
const CHAPTER_LINE = new RegExp(`^chapter (?:${NUMBER})(?:\\s*[.:—–-].{0,100})?$`, 'i');
const LONGEST_HEADING = 200;

/** The files, if there are several. One file is cut at its "Chapter" lines, or else at its headings. The chapters cover all the text. */
export async function chaptersOf(files: ManuscriptFile[], pause: Pause): Promise<Chapter[]> {
  const headings = files.length === 1 ? await chapterHeadingsIn(files[0], pause) : [];
  if (headings.length === 0) return files.map((file) => ({ file, title: file.name, start: 0, end: file.text.length }));
  const [file] = files;
  const starts = file.text.slice(0, headings[0].start).trim() ? [{ start: 0, title: OPENING }, ...headings] : headings;
  return starts.map(({ start, title }, index) => ({ file, title, start, end: starts[index + 1]?.start ?? file.text.length }));
}

async function chapterHeadingsIn({ text, format }: ManuscriptFile, pause: Pause): Promise<Heading[]> {
  const reader = new BlockReader();
  while (reader.step(text, format)) await pause();
  const blocks = reader.read(text, format);
  const headings: Heading[] = [];
  for (const [index, block] of blocks.entries()) {
    await pause();
    const heading = headingAt(text, block);
    // A table of contents has no text under its lines.
    if (heading && blocks[index + 1] && !CHAPTER_LINE.test(headingAt(text, blocks[index + 1])?.title ?? '')) headings.push(heading);
  }
  const levels = [...new Set(headings.map(({ level }) => level))].sort((a, b) => a - b);
  const choices = [
    headings.filter(({ title }) => /^chapter\b/i.test(title)),
    ...levels.map((level) => headings.filter((heading) => heading.level <= level)),
  ];
  return choices.find((choice) => choice.length > 1) ?? [];
}

function headingAt(text: string, { start, end, kind, format, opensParagraph }: Block): Heading | undefined {
  if (end - start > LONGEST_HEADING || !opensParagraph || (kind !== 'heading' && kind !== 'paragraph')) return undefined;
  const title = wordsOf(text.slice(start, end), format).text.replace(/^#+ /, '').trim();
  if (kind !== 'heading' && !CHAPTER_LINE.test(title)) return undefined;
  const marks = /[^\r\n]*$/.exec(text.slice(Math.max(start - LONGEST_HEADING, 0), start))?.[0] ?? '';
  const level = format === 'markdown' ? markdownLevel(marks, text.slice(end, end + LONGEST_HEADING)) : plainLevel(text.slice(start, end));
  return { start: start - marks.length, title, level };
}

/** By the "#" signs before a heading's words, or else by the line under them. */
function markdownLevel(before: string, after: string): number {
  return /#+/.exec(before)?.[0].length ?? (/^\s*-/.test(after) ? 2 : 1);
}

/** Some write "#" signs in plain text too. */
function plainLevel(heading: string): number {
  return /^#*/.exec(heading)?.[0].length ?? 0;
}
