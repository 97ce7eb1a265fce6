import type { Span } from '../base/span';
import { words } from '../base/words';
import { isAbbreviated } from './abbreviations';
import { isLetter, isLowerCase } from './ascii';
import type { Paragraph } from './block';
import { type Layout, lineEnd, LONGEST_PARAGRAPH, type Section } from './layout';
import { SILENCERS } from './silencer';

/** Nobody wraps lines at more columns than this. */
const WIDEST_WRAP = 132;
const LONGEST_TITLE = 70;
/** How many lines on each side tell how a line was wrapped. */
const NEIGHBOURS = 4;
/** A neighbour may be a title, which the two lines after it tell. */
const LOOKAHEAD = NEIGHBOURS + 2;
/** Wrapping by hand or for even edges leaves lines this much of the full width. */
const RAGGEDNESS = 0.8;

/** Words that titles leave in lower case. */
const MINOR_WORDS = words('a an the and or but of in on at to for from by with as');

const MARGIN = /[\s>\p{Cf}]*?(?=[^\s>\p{Cf}]|[\r\n\u2028\u2029]|$)/uy;
const BULLET = /(?:[-*+•◦▪‣]|\d{1,3}[.)])[^\S\r\n\u2028\u2029]+(?=\S)/y;
const PARAGRAPH_SEPARATOR = '\u2029';
const RULE = /^[-=*_~#\s]{3,}$/;
const NUMBERED_TITLE = /^(?:#+ |(?:chapter|part|book|volume|section|act|scene)\s+(?:\d+|[IVXLC]+)\b[.:]?$)/i;

/** A line that is not blank, without the space around it. */
interface Line extends Span {
  indent: number;
  /** Its text as it was wrapped, before any comment was put into it. */
  content: string;
  /** Whether another line comes before it with no blank one between. */
  follows: boolean;
}

/** Paragraphs, list items and titles. */
export const PLAIN_TEXT: Layout = {
  bodyStart: () => 0,
  sections: (text, start, context) => new Lines(text, context).sections(start),
};

class Lines {
  private readonly lines: Line[] = [];
  private follows = false;

  constructor(private readonly text: string, private unread: number) {}

  * sections(from: number): Generator<Section> {
    let section: Section = { start: from, paragraphs: [] };
    for (let index = 0; this.hasLine(index); index++) {
      const { start, end, indent, follows } = this.lines[index];
      if (start < from) continue;
      const current = follows ? section.paragraphs.at(-1) : undefined;
      const bullet = this.bulletLength(index);
      const isItem = bullet > 0 && (!current || this.interruptsWithList(index, current));
      if (!isItem && current && current.kind !== 'heading' && !this.opensParagraph(index, current)) {
        current.end = end;
        continue;
      }
      // Read afresh, any line with a bullet would be an item.
      if (section.paragraphs.length > 0 && (isItem || bullet === 0)) {
        yield section;
        section = { start: start - indent, paragraphs: [] };
      }
      if (isItem) section.paragraphs.push({ start: start + bullet, end, kind: 'item' });
      else section.paragraphs.push({ start, end, kind: this.isTitle(index) ? 'heading' : 'paragraph' });
    }
    yield section;
  }

  /** Also reads the later lines that tell how this one is laid out. */
  private hasLine(index: number): boolean {
    while (this.lines.length <= index + LOOKAHEAD && this.unread < this.text.length) this.readLine();
    return index < this.lines.length;
  }

  private readLine(): void {
    const { text, unread: from } = this;
    const to = lineEnd(text, from);
    this.unread = to + (text.startsWith('\r\n', to) ? 2 : 1);
    const start = isLetter(text.charCodeAt(from)) ? from : from + this.lengthOf(MARGIN, from);
    let end = to;
    while (end > start && !isLetter(text.charCodeAt(end - 1)) && /\s/.test(text[end - 1])) end--;
    const isBlank = start === end || (!isLetter(text.charCodeAt(start)) && RULE.test(text.slice(start, end)));
    const content = text.slice(start, end).replaceAll(SILENCERS.plaintext, '');
    if (!isBlank) this.lines.push({ start, end, indent: start - from, content, follows: this.follows });
    this.follows = !isBlank && text[to] !== PARAGRAPH_SEPARATOR;
  }

  /** Wrapping also brings a dash or a number to the start of a line. */
  private interruptsWithList(index: number, current: Paragraph): boolean {
    return current.kind !== 'paragraph' || this.endsSentence(index - 1) || this.textOf(index - 1).endsWith(':')
      || (this.isFollowed(index) && this.bulletLength(index + 1) > 0);
  }

  private opensParagraph(index: number, current: Paragraph): boolean {
    const [previous, line] = [this.lines[index - 1], this.lines[index]];
    if (current.end - current.start > LONGEST_PARAGRAPH) return true;
    if (isLowerCase(this.text.charCodeAt(line.start))) return false;
    if (!this.endsSentence(index - 1)) {
      const leavesList = current.kind === 'item' && line.indent === 0 && this.leftRoom(index - 1, this.widthOf(index));
      return leavesList || (this.widthOf(index - 1) > WIDEST_WRAP && this.isUnwrapped(index - 1));
    }
    if (line.indent > previous.indent) return current.kind !== 'item';
    const isBreak = this.isUnwrapped(index - 1) || this.isUnwrapped(index) || this.leftRoom(index - 1, this.wrapWidthNear(index - 1));
    return isBreak && !this.isInQuotation(index, current);
  }

  /** Whether a quotation opens before this line and closes soon after. One that ran over paragraphs would open again in each. */
  private isInQuotation(index: number, { start, end }: Paragraph): boolean {
    const before = this.text.slice(start, end);
    const mark = Math.max(before.lastIndexOf('"'), before.lastIndexOf('“'), before.lastIndexOf('”'));
    if (mark < 0 || !/^\s?["“]\p{L}/u.test(before.slice(Math.max(0, mark - 1), mark + 2))) return false;
    let last = index;
    while (last < index + NEIGHBOURS && this.isFollowed(last)) last++;
    return /^[^"“”]*[.,!?…]["”]/.test(this.text.slice(this.lines[index].start, this.lines[last].end));
  }

  private isUnwrapped(index: number): boolean {
    return RAGGEDNESS * this.widthOf(index) > this.wrapWidthNear(index);
  }

  /** The width of the longest line nearby that breaks off in mid-sentence; 0 where each line is a paragraph. */
  private wrapWidthNear(index: number): number {
    let width = 0;
    for (let other = Math.max(0, index - NEIGHBOURS); other <= index + NEIGHBOURS; other++) {
      if (this.isFollowed(other) && this.widthOf(other) > width && this.breaksOff(other)) width = this.widthOf(other);
    }
    return width;
  }

  private breaksOff(index: number): boolean {
    return isLowerCase(this.text.charCodeAt(this.lines[index + 1].start))
      || (this.widthOf(index) <= WIDEST_WRAP && !this.endsSentence(index) && !this.isTitle(index)
        && this.bulletLength(index + 1) === 0 && !this.leftRoom(index, this.widthOf(index + 1)));
  }

  /** Whether the next line's first word would have fitted easily on this one. */
  private leftRoom(index: number, width: number): boolean {
    return this.widthOf(index) + 1 + this.textOf(index + 1).search(/\s|$/) < RAGGEDNESS * width;
  }

  private isTitle(index: number): boolean {
    if (this.widthOf(index) > LONGEST_TITLE) return false;
    const line = this.textOf(index);
    if (NUMBERED_TITLE.test(line)) return true;
    if (!/^[\p{Lu}\d].*[\p{L}\p{M}\d)]$/u.test(line)) return false;
    const titleWords = line.split(/\s+/);
    const hasCapitals = titleWords.every((word, at) => !/^\p{Ll}/u.test(word) || (MINOR_WORDS.has(word) && at < titleWords.length - 1));
    if (!this.isFollowed(index)) return hasCapitals;
    if (isLowerCase(this.text.charCodeAt(this.lines[index + 1].start))) return false;
    const width = Math.max(this.widthOf(index + 1), this.isFollowed(index + 1) ? this.widthOf(index + 2) : 0);
    return (hasCapitals || width > WIDEST_WRAP) && this.leftRoom(index, width);
  }

  private endsSentence(index: number): boolean {
    const line = this.textOf(index);
    if (isLetter(line.charCodeAt(line.length - 1))) return false;
    if (this.introducesQuotation(index)) return true;
    const ending = line.slice(-16);
    const beforeStop = /([\p{L}.]+)\.$/u.exec(ending);
    return beforeStop ? !isAbbreviated(beforeStop[1]) : /(?:[.!?…]["'”’»)\]_*]*|[-—–]["'”’»])$/.test(ending);
  }

  private introducesQuotation(index: number): boolean {
    return ':—'.includes(this.text[this.lines[index].end - 1]) && this.isFollowed(index) && '"“\'‘'.includes(this.text[this.lines[index + 1].start]);
  }

  private bulletLength(index: number): number {
    const { start } = this.lines[index];
    return isLetter(this.text.charCodeAt(start)) ? 0 : this.lengthOf(BULLET, start);
  }

  private isFollowed(index: number): boolean {
    return index + 1 < this.lines.length && this.lines[index + 1].follows;
  }

  private widthOf(index: number): number {
    return this.textOf(index).length;
  }

  private textOf(index: number): string {
    return this.lines[index].content;
  }

  /** How much of the text a sticky pattern matches at an offset. */
  private lengthOf(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex - offset : 0;
  }
}
