import { nameOf } from '../../analysis/chain';
import type { Chains } from '../../analysis/chains';
import { contains, type Span } from '../../base/span';
import { coresOf } from '../highlights';
import { type Paint, paintsFor } from './palette';

interface PaintedChain extends Paint {
  spans: Span[];
}

/** Each chain of two or more mentions that shows in a stretch of the text. Its paint is the same in every stretch. */
export function colours({ chains }: Chains, stretch: Span): PaintedChain[] {
  const linked = chains.filter(({ occurrences }) => occurrences.length > 1).sort((a, b) => b.occurrences.length - a.occurrences.length);
  const paints = paintsFor(linked.map(nameOf));
  return linked.flatMap((chain, index) => {
    const occurrences = chain.occurrences.filter((occurrence) => contains(stretch, occurrence));
    return occurrences.length > 0 ? { ...paints[index], spans: coresOf({ occurrences }) } : [];
  });
}
