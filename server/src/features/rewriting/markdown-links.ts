// Where a name is also an address, which a new name would break.

/** What follows the `#` in an inline link, a link definition, an HTML link or a wiki link. */
const FRAGMENT = /(?:\]\(|\]:[ \t]*|href=["'])[^\s#)"']{0,500}#([^\s)"'>]+)|\[\[[^[\]#|]*#([^[\]|]+)/g;
const LONGEST_LABEL = 200;

/** Renderers differ in how they make a heading's address, but all keep its letters and digits. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** The keys of the headings that a text links to. The second heading of one wording has "-1" after its address. */
export function linkedHeadings(text: string): string[] {
  return [...text.matchAll(FRAGMENT)]
    .map(([, address, wiki]) => (address ?? wiki).replace(/%[\da-f]{2}/gi, ''))
    .flatMap((address) => [address, address.replace(/-\d+$/, '')].map(headingKey));
}

/** Whether an offset is in a wiki link's target, or in a link whose text is also the label of its definition. */
export function isLinkLabel(text: string, offset: number): boolean {
  const before = /(\[?)\[([^[\]|]*)$/.exec(text.slice(Math.max(offset - LONGEST_LABEL, 0), offset));
  const after = /^([^[\]]*)\](?!\(|\[[^\]])/.exec(text.slice(offset, offset + LONGEST_LABEL));
  if (!before || !after) return false;
  return before[1] !== '' || text.toLowerCase().includes(`[${before[2]}${after[1]}]:`.toLowerCase().replace(/\s+/g, ' '));
}
