import { NEIGHBOURHOOD_TOKENS } from '../engines/neighbourhood';
import { antecedentOf, type Chain, type Occurrence } from './chain';
import { type Chains, type LinkedBlock, occurrenceAt } from './chains';
import { joinChains } from './join';
import { linkedBlocks, type LinkSource } from './linked-text';
import { nameFrom } from './name-words';
import type { ParsedText } from './parsed-text';
import type { Pause } from './pause';

/** These bound the wait for an answer. What lies beyond them is known once the whole document is. */
const MOST_TOKENS = 4 * NEIGHBOURHOOD_TOKENS;
const MOST_DISTANT_BLOCKS = 64;

/**
 * The chains around an offset, with as few blocks newly linked as it takes to find the antecedent of the mention there.
 * @param ahead How many characters after the offset to cover as well. If any, all of the neighbourhood before it is linked too.
 */
export async function joinNearby(source: LinkSource, offset: number, ahead: number, pause: Pause): Promise<Chains> {
  const text = source.parsed;
  const own = text.blockAt(offset);
  const startWithin = async (tokens: number): Promise<number> => own + 1 - (await text.neighbourhood(own, pause, tokens)).length;
  const last = text.blockAt(offset + ahead);
  // The language model can be reading this block while its neighbourhood is parsed.
  await linkedBlocks(source, own, own, pause);
  const neighbour = await startWithin(NEIGHBOURHOOD_TOKENS);
  let first = ahead ? neighbour : own;
  while (first > neighbour && await source.knownLinks?.(first - 1, pause)) first--;

  for (;;) {
    const near = await linkedBlocks(source, first, last, pause);
    const chains = await joinChains(near, pause, text.guide);
    const found = occurrenceAt(chains, offset);
    if (!found) return chains;
    const { cutOff, narrator, occurrences } = found.chain;
    // A description will do only if no name comes within a neighbourhood.
    const settled = hasEarlierPhrase(found) && (first <= neighbour || occurrences.some(({ mention }) => mention.name));
    if (!cutOff || narrator || settled || (first < neighbour && first <= await startWithin(MOST_TOKENS))) {
      if (first <= neighbour && (narrator || hasEarlierPhrase(found))) return chains;
      // The neighbourhood holds the other candidates, and fuller names.
      while (first > neighbour) near.unshift(await unlinked(text, --first, pause));
      return withDistantNames(text, near, first, offset, pause);
    }
    for (let back = nearestLinkOut(found.chain); back > 0;) back -= (await text.passage(--first, pause)).mentions.length;
  }
}

/** Of the chain's links that lead back beyond the joined mentions, by how many mentions the shortest does so. */
function nearestLinkOut({ occurrences }: Chain): number {
  return Math.min(...occurrences.map(({ link, index }) => (link.back ?? 0) - index).filter((beyond) => beyond > 0));
}

/** Joins the blocks from `first` on. An antecedent that is not among them is sought wherever the chain's names stand. */
async function withDistantNames(text: ParsedText, near: LinkedBlock[], first: number, offset: number, pause: Pause): Promise<Chains> {
  const distant: LinkedBlock[] = [];
  let chains = await joinChains(near, pause, text.guide);
  const found = occurrenceAt(chains, offset);
  if (!found || found.chain.narrator || hasEarlierPhrase(found)) return chains;
  const { occurrences, declaredName } = found.chain;
  const names = [...occurrences.map(({ mention }) => mention.name), declaredName === undefined ? undefined : nameFrom(declaredName)];
  const words = [...new Set(names.flatMap((name) => name?.words ?? []))];
  for (let index = first - 1; index >= 0 && words.length > 0 && distant.length < MOST_DISTANT_BLOCKS; index--) {
    await pause();
    if (!mayName(text, index, words)) continue;
    distant.unshift(await unlinked(text, index, pause));
    chains = await joinChains([...distant, ...near], pause, text.guide);
    const again = occurrenceAt(chains, offset);
    if (again && hasEarlierPhrase(again)) break;
  }
  return chains;
}

/** Whether a block may have a name with one of these words. It is not parsed to find out. */
function mayName({ text, blocks, slots }: ParsedText, index: number, words: string[]): boolean {
  const { passage } = slots[index];
  if (passage) return passage.mentions.some(({ name }) => name?.words.some((word) => words.includes(word)));
  const lower = text.slice(blocks[index].start, blocks[index].end).normalize().toLowerCase();
  return words.some((word) => lower.includes(word));
}

async function unlinked(text: ParsedText, index: number, pause: Pause): Promise<LinkedBlock> {
  return { start: text.blocks[index].start, passage: await text.passage(index, pause) };
}

function hasEarlierPhrase(occurrence: Occurrence): boolean {
  return (antecedentOf(occurrence)?.rank ?? Infinity) < occurrence.rank;
}
