import type { Block } from '../../text/block';

/** A bullet or a number, as it stands before an item's words. */
const LIST_MARK = /(?:^|\s)(?:[-*+•◦▪‣]|\d+[.)])\s/;

interface Item {
  /** The column at which its words start. */
  indent: number;
  parent: Item | undefined;
}

/** Where a block stands among the headings and lists of its document. */
export interface Place {
  /** How many headings there are up to it. */
  section: number;
  item: Item | undefined;
}

export const TOP: Place = { section: 0, item: undefined };

/** @param gap What lies between the block and the one before it. */
export function placeAfter({ section, item: last }: Place, { kind, opensParagraph }: Block, gap: string): Place {
  if (!opensParagraph) return { section, item: last };
  if (kind !== 'item') return { section: section + Number(kind === 'heading'), item: undefined };
  const margin = gap.slice(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1);
  const mark = margin.search(LIST_MARK);
  // A block without a mark is a later paragraph of the item under which it is indented.
  const column = mark < 0 ? margin.length : mark + margin.slice(mark).search(/\S/) - 1;
  let parent = last;
  while (parent && parent.indent > column) parent = parent.parent;
  return { section, item: mark < 0 ? parent : { indent: column + 2, parent } };
}

/** An item is read together with those that it is nested in. */
export function isInOtherItem(own: Place, other: Place): boolean {
  let { item } = own;
  while (item && item !== other.item) item = item.parent;
  return own.item !== undefined && other.item !== undefined && !item;
}
