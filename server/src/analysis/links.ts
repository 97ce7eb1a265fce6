import type { Passage } from '../classes/types';
import { type Engine, type Link, NO_LINK } from '../engines/engine';
import { Neighbourhood, neighbourhoodStart } from '../engines/neighbourhood';

/** Links the last of the passages, given the previous pass's links for it and for some or all of those before it. */
export function linkLast(passages: Passage[], drafts: Link[][], engine: Engine, vectors?: Float32Array[]): Link[] {
  if (passages[passages.length - 1].mentions.length === 0) return [];
  const undrafted = drafts.length > 0 ? passages.slice(0, -drafts.length).map(({ mentions }) => mentions.map(() => NO_LINK)) : [];
  const draft = ([] as Link[]).concat(...undrafted, ...drafts.slice(0, -1));
  return engine.link(new Neighbourhood(passages, draft, drafts.at(-1), vectors));
}

/** The links of each passage of a whole text, with nothing cached, by an engine without a language model. */
export function linkPassages(passages: readonly Passage[], engine: Engine): Link[][] {
  const starts = passages.map((_, index) => neighbourhoodStart(index, (earlier) => passages[earlier]));
  let links: Link[][] = [];
  for (let pass = 0; pass < engine.passes; pass++) {
    const drafts = links;
    links = starts.map((start, index) => linkLast(passages.slice(start, index + 1), drafts.slice(start, index + 1), engine));
  }
  return links;
}
