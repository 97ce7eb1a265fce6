import { lastStartingBy } from '../base/collections';
import type { Passage } from '../classes/types';
import type { Link } from '../engines/engine';
import type { Chain, Occurrence } from './chain';

export interface LinkedBlock {
  /** Where the block starts in the source file. */
  start: number;
  passage: Passage;
  /** Absent for a distant block that is there for its names alone. Such blocks come first; the others follow without gaps. */
  links?: Link[];
}

/** The chains of a whole document, or of a part of it. */
export interface Chains {
  /** In the order of their first mentions. */
  chains: Chain[];
  /** By start, and the longer first. */
  occurrences: Occurrence[];
}

/** The mentions around an offset, the innermost first. A cursor just after a mention's last letter is still on it. */
export function occurrencesAround({ occurrences }: Chains, offset: number): Occurrence[] {
  const around: Occurrence[] = [];
  for (let index = lastStartingBy(occurrences, offset); index >= 0; index--) {
    const occurrence = occurrences[index];
    if (offset <= occurrence.end) around.push(occurrence);
    if (occurrence.mention.parent === -1) break;
  }
  return around;
}

export function occurrenceAt(chains: Chains, offset: number): Occurrence | undefined {
  return occurrencesAround(chains, offset)[0];
}
