import type { Span } from '../base/span';
import { isAbbreviated } from './abbreviations';
import { isLetter, isLowerCase } from './ascii';
import { lineEnd } from './layout';
import { SILENCERS } from './silencer';

/** Space, invisible characters and the marks of a quoted email, up to a line's words or its end. */
const MARGIN = /[\s>\p{Cf}]*?(?=[^\s>\p{Cf}]|[\r\n\u2028\u2029]|$)/uy;
const BULLET = /^(?:[-*+•◦▪‣]|\d{1,3}[.)])\s+(?=\S)/;
const RULE = /^[-=*_~#\s]{3,}$/;
const PARAGRAPH_SEPARATOR = '\u2029';

/** A stop, or speech that a dash breaks off, with the marks that close after it. */
const LAST_STOP = /(?:[.!?…]["'”’»)\]_*]*|[-—–]["'”’»])$/;
/** So much of a line's end holds any abbreviation. */
const ENDING = 16;

/** A line of plain text that is neither blank nor a rule, without the space around it. Later lines are read when first asked for. */
export class Line implements Span {
  /** Its text as it was wrapped, before any comment was put into it. */
  readonly content: string;
  /** The length of its list mark and the space after that, or 0. */
  readonly bullet: number;
  private successor: Line | undefined;

  private constructor(
    private readonly text: string,
    readonly start: number,
    readonly end: number,
    readonly indent: number,
    readonly previous: Line | undefined,
    /** Whether no blank line comes between the previous one and this. */
    readonly follows: boolean,
    private unread: number,
  ) {
    const written = text.slice(start, end);
    this.content = written.replaceAll(SILENCERS.plaintext, '');
    this.bullet = BULLET.exec(written)?.[0].length ?? 0;
  }

  /** The first one from the start of any line on. */
  static first(text: string, from: number, previous?: Line): Line | undefined {
    for (let follows = previous !== undefined && text[from - 1] !== PARAGRAPH_SEPARATOR; from < text.length; follows = false) {
      const to = lineEnd(text, from);
      const next = to + (text.startsWith('\r\n', to) ? 2 : 1);
      const indent = marginAt(text, from);
      const start = from + indent;
      const written = text.slice(start, to).trimEnd();
      if (written && !RULE.test(written)) return new Line(text, start, start + written.length, indent, previous, follows, next);
      from = next;
    }
    return undefined;
  }

  get next(): Line | undefined {
    if (this.unread < this.text.length) {
      this.successor = Line.first(this.text, this.unread, this);
      this.unread = this.text.length;
    }
    return this.successor;
  }

  /** The next line, unless a blank one comes between. */
  get below(): Line | undefined {
    return this.next?.follows ? this.next : undefined;
  }

  get width(): number {
    return this.content.length;
  }

  get opensInLowerCase(): boolean {
    return isLowerCase(this.content.charCodeAt(0));
  }

  get opensQuotation(): boolean {
    return /^["“'‘]/.test(this.content);
  }

  get endsSentence(): boolean {
    if (isLetter(this.content.charCodeAt(this.width - 1))) return false;
    const ending = this.content.slice(-ENDING);
    if (/[:—]$/.test(ending) && this.below?.opensQuotation) return true;
    const beforeStop = /([\p{L}.]+)\.$/u.exec(ending);
    return beforeStop ? !isAbbreviated(beforeStop[1]) : LAST_STOP.test(ending);
  }

  /** The source from this line to the end of a later one. */
  textThrough({ end }: Line): string {
    return this.text.slice(this.start, end);
  }

  /** This line and up to so many on each side, whatever blank lines lie among them. */
  around(count: number): Line[] {
    const lines: Line[] = [this];
    for (let line = this.previous, left = count; line && left > 0; line = line.previous, left--) lines.unshift(line);
    for (let line = this.next, left = count; line && left > 0; line = line.next, left--) lines.push(line);
    return lines;
  }
}

function marginAt(text: string, from: number): number {
  if (isLetter(text.charCodeAt(from))) return 0;
  MARGIN.lastIndex = from;
  return MARGIN.test(text) ? MARGIN.lastIndex - from : 0;
}
