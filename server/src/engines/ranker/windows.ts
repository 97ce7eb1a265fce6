import { hashText } from '../../base/hash';

/** In characters. A cut is at least this far from the next, and windows come to a little over twice this size. */
const CUT_RADIUS = 560;
const LONGEST_WINDOW = 1700;

/** The blocks that the language model reads together, `end` exclusive. */
export interface BlockRange {
  first: number;
  end: number;
}

/** A block's normalised prose; nothing outside the text. */
type ProseAt = (block: number) => string | undefined;

/** A window begins at a block whose hash is the least nearby. That depends on nearby text alone, so an edit moves no distant cut. */
function isCut(block: number, proseAt: ProseAt): boolean {
  const own = proseAt(block);
  if (block === 0 || own === undefined) return true;
  const hash = hashText(own);
  for (const step of [-1, 1]) {
    let distance = step > 0 ? own.length : 0;
    for (let other = block + step, prose = proseAt(other); prose !== undefined; prose = proseAt(other += step)) {
      if (step < 0) distance += prose.length + 1;
      if (distance > CUT_RADIUS) break;
      if (hashText(prose) < hash) return false;
      if (step > 0) distance += prose.length + 1;
    }
    // No window is cut off close to either end, so that a short text is read whole.
    if (distance <= CUT_RADIUS) return false;
  }
  return true;
}

export function windowAround(block: number, proseAt: ProseAt): BlockRange {
  let first = block;
  while (!isCut(first, proseAt)) first--;
  for (let end = first + 1, length = proseAt(first)?.length ?? 0; ; end++) {
    const next = proseAt(end)?.length ?? 0;
    length += next + 1;
    if (length <= LONGEST_WINDOW && !isCut(end, proseAt)) continue;
    if (end > block) return { first, end };
    [first, length] = [end, next];
  }
}
