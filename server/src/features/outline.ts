import type { Chain, Occurrence } from '../analysis/chain';
import type { Chains } from '../analysis/chains';
import type { Pause } from '../analysis/pause';
import { NO_LINK } from '../engines/engine';
import type { Token } from '../language/types';

const NO_TOKENS: Token[] = [];

/**
 * Chains without what takes most of their memory: the sentences, the engine's odds, and whatever has no name and is mentioned once.
 * They still tell who is mentioned where, and in what words.
 */
export async function outlineOf({ chains, occurrences }: Chains, pause: Pause): Promise<Chains> {
  const outlines = new Map<Chain, Chain>();
  for (const chain of chains) {
    if (chain.occurrences.length > 1 || chain.narrator || chain.occurrences[0].mention.name) outlines.set(chain, { ...chain, occurrences: [] });
  }
  const kept: Occurrence[] = [];
  for (const occurrence of occurrences) {
    const chain = outlines.get(occurrence.chain);
    if (!chain) continue;
    if (kept.length % 500 === 0) await pause();
    const mention = { ...occurrence.mention, tokens: NO_TOKENS, head: { ...occurrence.mention.head, dependents: NO_TOKENS } };
    const outline = { ...occurrence, mention, link: NO_LINK, chain, index: kept.length };
    chain.occurrences.push(outline);
    kept.push(outline);
  }
  return { chains: [...outlines.values()], occurrences: kept };
}
