import type { Passage } from '../classes/types';
import type { Engine, Link } from '../engines/engine';
import { Neighbourhood, neighbourhoodStart } from '../engines/neighbourhood';

/** Links the last of the passages, given the previous pass's links for the others. */
export function linkLast(passages: Passage[], drafts: Link[][], engine: Engine): Link[] {
  return passages[passages.length - 1].mentions.length > 0 ? engine.link(new Neighbourhood(passages, drafts.flat())) : [];
}

/** The links of each passage of a whole text, with nothing cached. */
export function linkPassages(passages: readonly Passage[], engine: Engine): Link[][] {
  const starts = passages.map((_, index) => neighbourhoodStart(index, (earlier) => passages[earlier]));
  let links: Link[][] = [];
  for (let pass = 0; pass < engine.passes; pass++) {
    const drafts = links;
    links = starts.map((start, index) => linkLast(passages.slice(start, index + 1), drafts.slice(start, index), engine));
  }
  return links;
}
