import { NEIGHBOURHOOD_TOKENS } from '../engines/neighbourhood';
import { antecedentOf, type Occurrence } from './chain';
import { type Chains, joinChains, type LinkedBlock, occurrenceAt } from './chains';
import { linkedBlocks, type LinkSource } from './linked-text';
import type { Pause } from './pause';

const FIRST_TOKENS = NEIGHBOURHOOD_TOKENS / 8;

/** These bound the wait for an answer. What lies beyond them is known once the whole document is. */
const MOST_TOKENS = 4 * NEIGHBOURHOOD_TOKENS;
const MOST_DISTANT_BLOCKS = 64;

/**
 * The chains around an offset, joined from as few blocks as it takes to find the antecedent of the mention there.
 * @param ahead How many characters after the offset to cover as well.
 */
export async function joinNearby(source: LinkSource, offset: number, ahead: number, pause: Pause): Promise<Chains> {
  const text = source.parsed;
  const own = text.blockAt(offset);
  const last = text.blockAt(offset + ahead);
  let tokens = ahead ? NEIGHBOURHOOD_TOKENS : FIRST_TOKENS;
  let first: number;
  let near: LinkedBlock[];
  let chains: Chains;
  let found: Occurrence | undefined;
  do {
    first = own + 1 - (await text.neighbourhood(own, pause, tokens)).length;
    near = await linkedBlocks(source, first, last, pause);
    chains = await joinChains(near, pause);
    found = occurrenceAt(chains, offset);
    if (!found || found.chain.narrator) return chains;
    // A description will do only if no name comes within a neighbourhood.
    const settled = !found.chain.cutOff || tokens >= NEIGHBOURHOOD_TOKENS || found.chain.occurrences.some(({ mention }) => mention.name);
    if (settled && hasEarlierPhrase(found)) return chains;
  } while (found.chain.cutOff && (tokens *= 2) <= MOST_TOKENS);

  const words = found.chain.occurrences.flatMap(({ mention }) => mention.name?.words ?? []);
  const distant: LinkedBlock[] = [];
  for (let index = first - 1; index >= 0 && words.length > 0 && distant.length < MOST_DISTANT_BLOCKS; index--) {
    await pause();
    const { start, end } = text.blocks[index];
    const lower = text.text.slice(start, end).normalize().toLowerCase();
    if (!words.some((word) => lower.includes(word))) continue;
    distant.unshift({ start, passage: await text.passage(index, pause) });
    chains = await joinChains([...distant, ...near], pause);
    found = occurrenceAt(chains, offset);
    if (found && hasEarlierPhrase(found)) break;
  }
  return chains;
}

function hasEarlierPhrase(occurrence: Occurrence): boolean {
  return (antecedentOf(occurrence)?.rank ?? Infinity) < occurrence.rank;
}
