import type { Span } from '../../base/span';
import type { Edit } from '../../text/rewrite';
import { ANY_SILENCER } from '../../text/silencer';

/** The rest of a pronoun's word: the "'s" of "it's". */
const CONTRACTION = /^(?:['’]\p{L}+)?/u;
/** The comment comes before the next word. */
const SILENCED = new RegExp(`${CONTRACTION.source}[^\\p{L}\\p{N}]*?(?:${ANY_SILENCER.source})`, 'u');
const FARTHEST = 80;

export function isSilenced(text: string, { end }: Span): boolean {
  return SILENCED.test(text.slice(end, end + FARTHEST));
}

/** With no space around it, the comment changes nothing in a rendered page, and never starts a line, where it would end the paragraph. */
export function silencing(text: string, { end }: Span, comment: string): Edit {
  const at = end + (CONTRACTION.exec(text.slice(end, end + FARTHEST))?.[0].length ?? 0);
  return { start: at, end: at, text: comment };
}
