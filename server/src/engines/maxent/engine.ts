import { linkClosestFirst } from '../closest-first';
import type { Engine, Link } from '../engine';
import type { Neighbourhood } from '../neighbourhood';
import { alias, stringMatch } from '../pair-features';
import { type Feature, FEATURES, type Pair, pairOf } from './features';

/** Further back than this many mentions, only a repeated phrase or name is worth scoring. */
const WINDOW = 40;
const REASONS_SHOWN = 3;

export interface MaxentModel {
  /** The log odds that a pair corefers are the bias plus the weights of the features that hold. */
  bias: number;
  weights: Record<string, number>;
  /** The probability above which a pair counts as coreferent. */
  threshold: number;
}

/** The resolver of Huang et al. (2009), section 4: a maximum-entropy classifier of mention pairs, linked closest first. */
export class MaxentEngine implements Engine {
  readonly passes = 1;
  /** The strongest first. */
  private readonly features: (Feature & { weight: number })[];
  private readonly minimumScore: number;

  constructor({ bias, weights, threshold }: MaxentModel, features = FEATURES) {
    this.features = features
      .map(({ name, holds, reason }) => ({ name, holds, reason, weight: weights[name] ?? 0 }))
      .sort((a, b) => b.weight - a.weight);
    this.minimumScore = Math.log(threshold / (1 - threshold)) - bias;
  }

  link(neighbourhood: Neighbourhood): Link[] {
    const { mentions } = neighbourhood;
    return linkClosestFirst(neighbourhood, (i, j) => {
      const inReach = j - i <= WINDOW || stringMatch(mentions[i], mentions[j]) || alias(mentions[i], mentions[j]);
      return inReach && this.score(pairOf(neighbourhood, i, j)) > this.minimumScore;
    }, (i, j) => this.reasons(pairOf(neighbourhood, i, j)));
  }

  private score(pair: Pair): number {
    let score = 0;
    for (const { holds, weight } of this.features) if (holds(pair)) score += weight;
    return score;
  }

  private reasons(pair: Pair): string[] {
    const inFavour = this.features.filter(({ holds, weight }) => weight > 0 && holds(pair));
    return inFavour.flatMap(({ reason }) => reason ?? []).slice(0, REASONS_SHOWN);
  }
}
