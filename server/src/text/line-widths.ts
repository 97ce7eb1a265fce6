// What the widths of the lines nearby tell of one: whether it was wrapped, and whether it is a title.
import { words } from '../base/words';
import type { Line } from './lines';

/** Nobody wraps lines at more columns than this. */
export const WIDEST_WRAP = 132;
/** How many lines on each side tell how a line was laid out. */
export const NEIGHBOURS = 4;
/** Wrapping by hand or for even edges leaves lines this much of the full width. */
const RAGGEDNESS = 0.8;

const LONGEST_TITLE = 70;
const NUMBERED_TITLE = /^(?:#+ |(?:chapter|part|book|volume|section|act|scene)\s+(?:\d+|[IVXLC]+)\b[.:]?$)/i;
/** A capital or a digit first, and no punctuation last. */
const TITLE_SHAPE = /^[\p{Lu}\d].*[\p{L}\p{M}\d)]$/u;
/** Words that titles leave in lower case. */
const MINOR_WORDS = words('a an the and or but of in on at to for from by with as');

/** Whether it is too long to have been wrapped as the lines nearby were. */
export function isUnwrapped(line: Line): boolean {
  return RAGGEDNESS * line.width > wrapWidthNear(line);
}

/** The width of the longest line nearby that breaks off in mid-sentence; 0 where none does. */
export function wrapWidthNear(line: Line): number {
  return line.around(NEIGHBOURS).reduce((width, other) => (other.width > width && breaksOff(other) ? other.width : width), 0);
}

/** Whether the first word of the line below would have fitted easily on this one, in lines of some width. */
export function leftRoom(line: Line, below: Line, width: number): boolean {
  return line.width + 1 + below.content.search(/\s|$/) < RAGGEDNESS * width;
}

export function isTitle(line: Line): boolean {
  if (line.width > LONGEST_TITLE) return false;
  if (NUMBERED_TITLE.test(line.content)) return true;
  if (!TITLE_SHAPE.test(line.content)) return false;
  const { below } = line;
  if (!below) return isInTitleCase(line.content);
  if (below.opensInLowerCase) return false;
  const width = Math.max(below.width, below.below?.width ?? 0);
  return (isInTitleCase(line.content) || width > WIDEST_WRAP) && leftRoom(line, below, width);
}

function breaksOff(line: Line): boolean {
  const { below } = line;
  if (!below) return false;
  return below.opensInLowerCase
    || (line.width <= WIDEST_WRAP && !line.endsSentence && !isTitle(line) && below.bullet === 0 && !leftRoom(line, below, below.width));
}

function isInTitleCase(title: string): boolean {
  return title.split(/\s+/).every((word, index, all) => !/^\p{Ll}/u.test(word) || (MINOR_WORDS.has(word) && index < all.length - 1));
}
