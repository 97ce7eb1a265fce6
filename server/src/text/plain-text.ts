import type { BlockKind, Paragraph } from './block';
import { type Layout, LONGEST_PARAGRAPH, type Section } from './layout';
import { isTitle, isUnwrapped, leftRoom, NEIGHBOURS, WIDEST_WRAP, wrapWidthNear } from './line-widths';
import { Line } from './lines';
import { holdsSeveralSentences } from './sentence-ends';

/** What opens a turn of a transcript or a play: "Ann: I agree." */
const SPEAKER_LABEL = /^(?:\p{Lu}[\p{L}.'’-]* ?){1,3}:\s/u;

/** The lines of a paragraph so far. */
interface Run {
  kind: BlockKind;
  first: Line;
  last: Line;
}

/** A section is a paragraph, a list item or a title. */
export const PLAIN_TEXT: Layout = {
  bodyStart: () => 0,

  * sections(text, start, context) {
    let line = Line.first(text, context);
    while (line && line.start < start) line = line.next;
    let section: Section = { start, paragraphs: [] };
    for (let run: Run | undefined; line; line = run.last.next) {
      run = runFrom(line, run);
      // Read afresh, any line with a bullet would be an item.
      if (section.paragraphs.length > 0 && (run.kind === 'item' || line.bullet === 0)) {
        yield section;
        section = { start: line.start - line.indent, paragraphs: [] };
      }
      section.paragraphs.push(paragraphOf(run));
    }
    yield section;
  },
};

function runFrom(first: Line, before: Run | undefined): Run {
  const kind = opensItem(first, before) ? 'item' : isTitle(first) ? 'heading' : 'paragraph';
  const run: Run = { kind, first, last: first };
  if (kind === 'heading') return run;
  for (let line = first.below; line && !opensItem(line, run) && !opensParagraph(line, run); line = line.below) run.last = line;
  return run;
}

function paragraphOf({ kind, first, last }: Run): Paragraph {
  return { start: first.start + (kind === 'item' ? first.bullet : 0), end: last.end, kind };
}

/** Wrapping also brings a dash or a number to the start of a line. */
function opensItem(line: Line, before: Run | undefined): boolean {
  if (line.bullet === 0) return false;
  if (!line.follows || before?.kind !== 'paragraph') return true;
  return before.last.endsSentence || before.last.content.endsWith(':') || Boolean(line.below?.bullet);
}

function opensParagraph(line: Line, run: Run): boolean {
  const { kind, first, last: above } = run;
  if (above.end - first.start > LONGEST_PARAGRAPH) return true;
  if (line.opensInLowerCase) return false;
  if (!above.endsSentence) {
    const leavesList = kind === 'item' && line.indent === 0 && leftRoom(above, line, line.width);
    return leavesList || (above.width > WIDEST_WRAP && isUnwrapped(above));
  }
  if (line.indent > above.indent) return kind !== 'item';
  const isMeant = isUnwrapped(above) || isUnwrapped(line) || leftRoom(above, line, wrapWidthNear(above));
  return isMeant && !isInQuotation(line, run) && !isNextSentence(line, run);
}

/** Whether a quotation opens before this line and closes soon after. One that ran over paragraphs would open again in each. */
function isInQuotation(line: Line, { first, last }: Run): boolean {
  const before = first.textThrough(last);
  const mark = Math.max(before.lastIndexOf('"'), before.lastIndexOf('“'), before.lastIndexOf('”'));
  if (mark < 0 || !/^\s?["“]\p{L}/u.test(before.slice(Math.max(0, mark - 1), mark + 2))) return false;
  let furthest = line;
  for (let count = 0; count < NEIGHBOURS; count++) furthest = furthest.below ?? furthest;
  return /^[^"“”]*[.,!?…]["”]/.test(line.textThrough(furthest));
}

/**
 * Whether the writer gives each sentence a line, and parts paragraphs with blank lines.
 * With no blank line nearby, nothing tells such lines from short paragraphs.
 */
function isNextSentence(line: Line, { kind, first, last: above }: Run): boolean {
  if (kind !== 'paragraph' || !line.endsSentence || isTitle(line) || opensTurn(line, above)) return false;
  const nearby = line.around(NEIGHBOURS);
  return [first, ...nearby].some(followsBlankLine) && nearby.every(isOneSentence);
}

function opensTurn(line: Line, above: Line): boolean {
  return SPEAKER_LABEL.test(line.content) || (line.opensQuotation && (above.opensQuotation || /["”'’]$/.test(above.content)));
}

function followsBlankLine({ follows, previous }: Line): boolean {
  return !follows && previous !== undefined;
}

function isOneSentence(line: Line): boolean {
  return (line.endsSentence || !line.below) && !holdsSeveralSentences(line.content.slice(line.bullet));
}
