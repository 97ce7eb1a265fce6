import type { Span } from '../base/span';
import { words } from '../base/words';
import { INLINE_CODE } from './block';

/** Words that follow an apostrophe which stands for dropped letters. */
const ELISIONS = words('em tis twas twere twill twould twasn tisn til till cause cos bout round n im ere ave ad ud un ee neath tween s d ll');

const MARK = new RegExp(`${INLINE_CODE.source}|"|(?<![\\p{L}\\p{N}])'|'(?![\\p{L}\\p{N}])`, 'gu');
const DEEPEST_NESTING = 4;

/**
 * What a mark may be, by its neighbours alone, so that straight and curly marks agree.
 * `elision` is "'em", `possessive` is "the boys' hats" or "goin' home", and either may be a quotation mark after all.
 */
type Role = 'opens' | 'closes' | 'either' | 'elision' | 'possessive';

interface Mark {
  at: number;
  character: string;
  role: Role;
}

interface Quotations {
  spans: Span[];
  /** The marks still open at the end, the outermost first. */
  open: string;
}

/** The outermost quotations of respelled text, given the marks that are open at its start. */
export function findQuotations(text: string, openAtStart: string): Quotations {
  const marks = [...text.matchAll(MARK)]
    .filter((match) => match[0].length === 1)
    .map(({ index: at, 0: character }) => ({ at, character, role: roleOf(text, at) }));
  const spans: Span[] = [];
  let open = openAtStart;
  let start = 0;

  marks.forEach(({ at, character, role }, index) => {
    const nextSure = (): Role | undefined =>
      marks.find((mark, later) => later > index && mark.character === character && /opens|closes/.test(mark.role))?.role;
    const isOpen = open.includes(character);
    const closes = role === 'possessive'
      ? isOpen && nextSure() !== 'closes' && (nextSure() === 'opens' || !/[.!?] /.test(text.slice(start, at)))
      : isOpen && (role === 'closes' || role === 'either');
    const opens = (): boolean => {
      if (role === 'elision') return !isOpen && /\p{Lu}/u.test(text[at + 1]) && nextSure() === 'closes';
      if (character === '"') return role !== 'closes';
      // Dialect drops letters from more words than a list can hold ("the 'ouse"), so a lower-case start needs a mark to close it.
      return role === 'opens' && (!/\p{Ll}/u.test(text[at + 1]) || /[,:] $/.test(text.slice(0, at)) || isClosedNext(marks, index));
    };

    if (closes) {
      open = open.slice(0, open.lastIndexOf(character));
      if (!open) spans.push({ start, end: at + 1 });
    } else if (!open.endsWith(character) && open.length < DEEPEST_NESTING && opens()) {
      if (!open) start = at;
      open += character;
    }
  });
  if (open && text) spans.push({ start, end: text.length });
  return { spans, open };
}

function isClosedNext(marks: Mark[], index: number): boolean {
  const next = marks.find((mark, later) => later > index && mark.character === '\'' && mark.role !== 'elision');
  return next !== undefined && next.role !== 'opens';
}

function roleOf(text: string, at: number): Role {
  const before = text.slice(Math.max(0, at - 3), at);
  const after = text.slice(at + 1, at + 12);
  const canOpen = /(?:^|[ ([{—:/])["']*$/.test(before) && !/^["']*(?:$|[ ,;:!?)\]]|\.(?![.\w]))/.test(after);
  const canClose = /[^ ([{]$/.test(before) && !/^[\p{L}\p{N}]/u.test(after);
  if (text[at] === '"') {
    if (canOpen === canClose) return /^\p{L}/u.test(after) && !/\p{L}$/u.test(before) ? 'opens' : 'either';
    return canOpen ? 'opens' : 'closes';
  }
  if (canOpen) {
    const word = /^[\p{L}\p{N}]*/u.exec(after)?.[0] ?? '';
    return ELISIONS.has(word.toLowerCase()) || /^\d\ds?$/.test(word) ? 'elision' : 'opens';
  }
  if (!canClose) return 'elision';
  return /(?:s|in|\b(?:o|an|n|th|wi|t))$/i.test(before) ? 'possessive' : 'closes';
}
