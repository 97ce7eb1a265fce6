import type { Neighbourhood } from '../neighbourhood';
import { ATTRIBUTES } from './attributes';
import type { Choice, Entities } from './entities';
import { haveAnythingInCommon, type Markable } from './markables';
import { accepts, pathThrough, type TreeNode, type ValueOf } from './tree';

/** Finds the nearest chain whose members the tree mostly accepts, and in it the nearest accepted member. */
export function resolvePhrase(
  tree: TreeNode, anaphor: Markable, earlier: readonly Markable[], neighbourhood: Neighbourhood, entities: Entities,
): Choice | undefined {
  const pairWith = (candidate: Markable): ValueOf => (attribute) => ATTRIBUTES[attribute].of(anaphor, candidate, neighbourhood);
  const accepted = earlier.filter((candidate) => haveAnythingInCommon(anaphor, candidate) && accepts(tree, pairWith(candidate)));
  const chains = [...new Set(accepted.map(({ index }) => entities[index]))].map((entity) => {
    const isMember = ({ index }: Markable): boolean => entities[index] === entity;
    return { members: earlier.filter(isMember), votes: accepted.filter(isMember) };
  });
  const partner = chains
    .filter(({ members, votes }) => 2 * votes.length > members.length)
    .sort((a, b) => b.members[b.members.length - 1].index - a.members[a.members.length - 1].index)
    .at(0)?.votes.at(-1);
  if (!partner) return undefined;
  const valueOf = pairWith(partner);
  const reasons = pathThrough(tree, valueOf).map((attribute) => ATTRIBUTES[attribute].descriptions[valueOf(attribute)]);
  return { partner: partner.index, reasons };
}
