import { append } from '../base/collections';
import { type FoundMention, LineError, type Stretch } from './corpus';

/** Pairs each closing bracket with the latest open one that has its label. */
export class OpenBrackets {
  private readonly open = new Map<string, { stretch: Stretch; line: number }[]>();

  /** The stretch gets its end when it is closed. */
  push(label: string, row: number, line: number): Stretch {
    const stretch = { first: row, last: row };
    append(this.open, label, { stretch, line });
    return stretch;
  }

  close(label: string, row: number, line: number): void {
    const opened = this.open.get(label)?.pop();
    if (!opened) throw new LineError(line, `a mention of ${label} is closed, but none is open`);
    opened.stretch.last = row;
  }

  checkAllClosed(): void {
    for (const [label, [opened]] of this.open) if (opened) throw new LineError(opened.line, `a mention of ${label} is never closed`);
  }
}

/**
 * Each row's brackets, in the order that CorefUD prescribes and that nests them.
 * @param labelsOf What stands in the opening and the closing bracket of one part of a mention.
 */
export function bracketsByRow(
  mentions: FoundMention[],
  labelsOf: (mention: FoundMention, part: number) => [opening: string, closing: string],
): (row: number) => string[] {
  const parts = mentions.flatMap((mention) => mention.parts.map((stretch, part) => ({ ...stretch, labels: labelsOf(mention, part) })));
  const openedAt = new Map<number, string[]>();
  const aloneAt = new Map<number, string[]>();
  const closedAt = new Map<number, string[]>();
  for (const { first, last, labels: [opening, closing] } of parts.sort((a, b) => a.first - b.first || b.last - a.last)) {
    if (first === last) {
      append(aloneAt, first, `(${opening})`);
    } else {
      append(openedAt, first, `(${opening}`);
      append(closedAt, last, `${closing})`);
    }
  }
  return (row) => {
    const opened = openedAt.get(row) ?? [];
    const alone = aloneAt.get(row) ?? [];
    const closed = closedAt.get(row)?.toReversed() ?? [];
    return opened.length > 0 ? [...closed, ...opened, ...alone] : [...alone, ...closed];
  };
}
