import { DisjointSets } from '../base/disjoint-sets';
import { type Bearer, moreSpecific } from './names';
import { NARRATOR } from './narrator';

/** Sets of mentions, each with at most one bearer. */
export class MentionSets extends DisjointSets {
  private readonly bearers = new Map<number, Bearer>();
  /** By first mention, whether any of a set's mentions is someone other than the narrator. */
  private readonly others: boolean[];

  constructor(size: number) {
    super(size);
    this.others = new Array<boolean>(size).fill(false);
  }

  markAsOther(mention: number): void {
    this.others[this.firstOf(mention)] = true;
  }

  /** Whether one of two sets is the narrator, and the other cannot be. */
  rulesOutNarrator(a: number, b: number): boolean {
    const clash = (one: number, other: number): boolean => this.others[this.firstOf(other)] && this.bearerOf(one) === NARRATOR;
    return clash(a, b) || clash(b, a);
  }

  bearerOf(mention: number): Bearer | undefined {
    return this.bearers.get(this.firstOf(mention));
  }

  name(mention: number, bearer: Bearer): void {
    this.bearers.set(this.firstOf(mention), bearer);
  }

  override merge(a: number, b: number): void {
    const [one, other] = [this.bearerOf(a), this.bearerOf(b)];
    const bearer = one && other ? moreSpecific(one, other) : one ?? other;
    const isOther = this.others[this.firstOf(a)] || this.others[this.firstOf(b)];
    super.merge(a, b);
    this.others[this.firstOf(a)] = isOther;
    if (bearer) this.name(a, bearer);
  }
}
