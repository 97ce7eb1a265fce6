import type { Chain, Occurrence } from '../../analysis/chain';
import type { Chains } from '../../analysis/chains';
import { WORDLESS } from '../../analysis/parsed-text';
import type { Pause } from '../../analysis/pause';
import { NO_LINK } from '../../engines/engine';
import type { Token } from '../../language/types';
import { maySpanFiles } from './characters';

const NO_TOKENS: Token[] = [];

/**
 * Chains without what takes most of their memory: the sentences, the engine's odds, and whatever has no name and is mentioned once.
 * They still tell who is mentioned where, and in what words.
 */
export async function skeletonOf({ chains, occurrences }: Chains, pause: Pause): Promise<Chains> {
  const notable = chains.filter((chain) => chain.occurrences.length > 1 || maySpanFiles(chain));
  const skeletons = new Map(notable.map((chain): [Chain, Chain] => [chain, { ...chain, occurrences: [] }]));
  const kept: Occurrence[] = [];
  for (const occurrence of occurrences) {
    const chain = skeletons.get(occurrence.chain);
    if (!chain) continue;
    await pause();
    const mention = { ...occurrence.mention, tokens: NO_TOKENS, head: { ...occurrence.mention.head, dependents: NO_TOKENS } };
    const bare = { ...occurrence, mention, passage: WORDLESS, link: NO_LINK, chain, index: kept.length };
    chain.occurrences.push(bare);
    kept.push(bare);
  }
  return { chains: [...skeletons.values()], occurrences: kept };
}
