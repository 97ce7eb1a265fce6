import type { Link } from './engine';
import type { Neighbourhood } from './neighbourhood';

type OfPair<T> = (earlier: number, anaphor: number) => T;

/** Soon, Ng and Lim (2001): each mention is linked to the closest earlier one that is accepted, but never to a phrase around it. */
export function linkClosestFirst(neighbourhood: Neighbourhood, accepts: OfPair<boolean>, reasons?: OfPair<string[]>): Link[] {
  const { mentions, first } = neighbourhood;
  return mentions.slice(first).map((_, index) => {
    const j = first + index;
    for (let i = j - 1; i >= 0; i--) {
      if (!neighbourhood.nested(i, j) && neighbourhood.allows(j, i) && accepts(i, j)) return { back: j - i, reasons: reasons?.(i, j) };
    }
    return {};
  });
}
