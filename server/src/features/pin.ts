import { type Chain, inSource, isPhrase, type Occurrence } from '../analysis/chain';
import { type Chains, occurrencesAround } from '../analysis/chains';
import { best, sharedEnds, tally } from '../base/collections';
import type { Span } from '../base/span';

/** A mention is found again by its head word, which outlasts most edits to the phrase around it. */
interface Anchor extends Span {
  /** A coordination shares its head with its first member. */
  coordination: boolean;
}

/**
 * A chain followed through edits. It is the chain of the pinned mention.
 * When that mention is changed or deleted, the pin moves to the chain that holds most of its companions.
 */
export class Pin {
  private pinned: Anchor | undefined;
  private companions: Anchor[] = [];

  constructor(occurrence: Occurrence) {
    this.hold(occurrence);
  }

  /** Tells the pin that `removed`, which stood at `offset`, has been replaced. */
  edit(offset: number, removed: string, inserted: string): void {
    // Formatters, and some editors, replace far more than what changed.
    const { before, after } = sharedEnds(removed.length, inserted.length, (a, b) => removed[a] === inserted[b]);
    const changed = { start: offset + before, end: offset + removed.length - after };
    const growth = inserted.length - removed.length;
    const move = (anchor: Anchor): Anchor | undefined => {
      if (anchor.end <= changed.start) return anchor;
      return anchor.start >= changed.end ? { ...anchor, start: anchor.start + growth, end: anchor.end + growth } : undefined;
    };
    this.pinned &&= move(this.pinned);
    this.companions = this.companions.flatMap((anchor) => move(anchor) ?? []);
  }

  /** The pinned chain among the whole document's, unless none of its mentions is left. */
  follow(chains: Chains): Chain | undefined {
    const occurrence = (this.pinned && occurrenceOf(this.pinned, chains)) ?? this.successor(chains);
    if (occurrence) this.hold(occurrence);
    return occurrence?.chain;
  }

  private successor(chains: Chains): Occurrence | undefined {
    const survivors = this.companions.flatMap((anchor) => occurrenceOf(anchor, chains) ?? []);
    if (survivors.length === 0) return undefined;
    const [chain] = best([...tally(survivors.map((survivor) => survivor.chain))], ([, count]) => count);
    const members = survivors.filter((survivor) => survivor.chain === chain);
    return members.find(isPhrase) ?? members[0];
  }

  private hold(occurrence: Occurrence): void {
    this.pinned = anchorOf(occurrence);
    this.companions = occurrence.chain.occurrences.map(anchorOf);
  }
}

function anchorOf(occurrence: Occurrence): Anchor {
  return { ...inSource(occurrence, occurrence.mention.head), coordination: occurrence.mention.kind === 'coordination' };
}

function occurrenceOf(anchor: Anchor, chains: Chains): Occurrence | undefined {
  return occurrencesAround(chains, anchor.start).find((occurrence) => {
    const { start, end, coordination } = anchorOf(occurrence);
    return start === anchor.start && end === anchor.end && coordination === anchor.coordination;
  });
}
