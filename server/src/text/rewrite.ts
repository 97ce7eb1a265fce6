import { bisect } from '../base/bisect';
import type { Span } from '../base/span';

export interface Edit extends Span {
  text: string;
}

/** A text that knows where its spans lie in the source from which it was made. */
export interface MappedText {
  text: string;
  toSource(span: Span): Span;
}

/** A text that is its own source. */
export function unmapped(text: string): MappedText {
  return { text, toSource: (span) => span };
}

/** An edit that shifts offsets: where its text lies in the result, and what it replaced. */
interface Shift extends Span {
  replaced: Span;
}

/** Applies edits that are in order and do not overlap. Spans map back without the deleted text at their edges. */
export function rewrite(original: MappedText, edits: Edit[]): MappedText {
  if (edits.length === 0) return original;
  const shifts: Shift[] = [];
  let text = '';
  let copied = 0;
  for (const edit of edits) {
    text += original.text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
    const { length } = edit.text;
    if (length !== edit.end - edit.start) shifts.push({ start: text.length - length, end: text.length, replaced: edit });
  }
  return {
    text: text + original.text.slice(copied),
    toSource: ({ start, end }) => original.toSource({ start: originOf(start, shifts).start, end: originOf(end - 1, shifts).end }),
  };
}

/** What the code unit at `offset` was made from. */
function originOf(offset: number, shifts: Shift[]): Span {
  const passed = bisect(shifts.length, (index) => shifts[index].start <= offset);
  const shift = passed > 0 ? shifts[passed - 1] : undefined;
  if (shift && offset < shift.end) return shift.replaced;
  const start = shift ? offset - shift.end + shift.replaced.end : offset;
  return { start, end: start + 1 };
}
