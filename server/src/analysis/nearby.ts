import { antecedentOf, type Occurrence } from './chain';
import { type Chains, joinChains, type LinkedBlock, occurrenceAt } from './chains';
import type { LinkedText } from './linked-text';
import type { Pause } from './pause';

/** These bound the wait for an answer. What lies beyond them is known once the whole document is. */
const MOST_NEIGHBOURHOODS = 4;
const MOST_DISTANT_BLOCKS = 64;

/**
 * The chains around an offset, joined from as few blocks as it takes to find the antecedent of the mention there.
 * @param ahead How many characters after the offset to cover as well.
 */
export async function joinNearby(text: LinkedText, offset: number, ahead: number, pause: Pause): Promise<Chains> {
  const own = text.blockAt(offset);
  const last = text.blockAt(offset + ahead);
  let first = own;
  let near: LinkedBlock[];
  let chains: Chains;
  let found: Occurrence | undefined;
  let neighbourhoods = 0;
  do {
    first = await text.neighbourhoodStart(first, pause);
    near = await text.linkedBlocks(first, last, pause);
    chains = await joinChains(near, pause);
    found = occurrenceAt(chains, offset);
    if (!found || found.chain.narrator || hasEarlierPhrase(found)) return chains;
  } while (found.chain.cutOff && ++neighbourhoods < MOST_NEIGHBOURHOODS);

  const words = found.chain.occurrences.flatMap(({ mention }) => mention.name?.words ?? []);
  const distant: LinkedBlock[] = [];
  for (let index = first - 1; index >= 0 && words.length > 0 && distant.length < MOST_DISTANT_BLOCKS; index--) {
    await pause();
    const { start, end } = text.blocks[index];
    const source = text.text.slice(start, end).normalize().toLowerCase();
    if (!words.some((word) => source.includes(word))) continue;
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
