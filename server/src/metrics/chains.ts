import { munkres } from 'munkres';
import { DisjointSets } from '../base/disjoint-sets';
import { type Counts, type Fraction, sum } from './counts';

/** The chains of one document. Two mentions are the same if a `Map` takes them for the same key. */
export type Chains<Mention> = readonly (readonly Mention[])[];

/** A chain's size, and how many mentions it shares with each chain of the other side, by that one's index. */
interface Overlap {
  size: number;
  shared: Map<number, number>;
}

/** Vilain et al., 1995: the links that a chain needs to hold together. */
export function muc<Mention>(key: Chains<Mention>, response: Chains<Mention>): Counts {
  return bothWays(key, response, (chains) => ({
    part: sum(chains, ({ shared }) => sum([...shared.values()], (count) => count - 1)),
    whole: sum(chains, ({ size }) => size - 1),
  }));
}

/** Bagga and Baldwin, 1998, as Pradhan et al., 2014, read it: for each mention, the share of its chain that the other side gives it. */
export function bCubed<Mention>(key: Chains<Mention>, response: Chains<Mention>): Counts {
  return bothWays(key, response, (chains) => ({
    part: sum(chains, ({ size, shared }) => sum([...shared.values()], (count) => count * count) / size),
    whole: sum(chains, ({ size }) => size),
  }));
}

/** Luo, 2005: the similarity of the chains, when they are paired one to one so that it is greatest. */
export function ceafE<Mention>(key: Chains<Mention>, response: Chains<Mention>): Counts {
  const [keys, responses] = overlaps(key, response);
  const part = sum(entangled(keys, responses.length), (rows) => {
    const columns = [...new Set(rows.flatMap(({ shared }) => [...shared.keys()]))];
    const costs = rows.map(({ size, shared }) => (
      Float64Array.from(columns, (column) => -2 * (shared.get(column) ?? 0) / (size + responses[column].size))
    ));
    return sum(munkres(costs), ([row, column]) => -costs[row][column]);
  });
  return { recall: { part, whole: keys.length }, precision: { part, whole: responses.length } };
}

/** Precision is recall with the sides swapped. */
function bothWays<Mention>(key: Chains<Mention>, response: Chains<Mention>, measure: (chains: Overlap[]) => Fraction): Counts {
  const [recall, precision] = overlaps(key, response).map(measure);
  return { recall, precision };
}

function overlaps<Mention>(key: Chains<Mention>, response: Chains<Mention>): Overlap[][] {
  const sides = [key, response].map(chainOfEach);
  return sides.map((ours, side) => {
    const chains: Overlap[] = [];
    for (const [mention, index] of ours) {
      const chain = chains[index] ??= { size: 0, shared: new Map() };
      const other = sides[1 - side].get(mention);
      chain.size++;
      if (other !== undefined) chain.shared.set(other, (chain.shared.get(other) ?? 0) + 1);
    }
    return chains;
  });
}

/** A repeated mention counts once, in its first chain. A chain left empty gets no index. */
function chainOfEach<Mention>(chains: Chains<Mention>): Map<Mention, number> {
  const chainOf = new Map<Mention, number>();
  let index = 0;
  for (const chain of chains) {
    const fresh = chain.filter((mention) => !chainOf.has(mention));
    for (const mention of fresh) chainOf.set(mention, index);
    if (fresh.length > 0) index++;
  }
  return chainOf;
}

/** Groups of key chains that compete for the same response chains. Pairing is cubic, so each group is paired alone. */
function entangled(keys: Overlap[], responses: number): Overlap[][] {
  const sets = new DisjointSets(keys.length + responses);
  keys.forEach(({ shared }, index) => shared.forEach((_, other) => sets.merge(index, keys.length + other)));
  const groups: Overlap[][] = [];
  keys.forEach((chain, index) => (groups[sets.firstOf(index)] ??= []).push(chain));
  return groups.filter(([first]) => first.shared.size > 0);
}
