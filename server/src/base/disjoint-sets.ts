/** Sets of the numbers below a size, each known by its least member. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, member) => member);
  }

  firstOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  merge(a: number, b: number): void {
    const one = this.firstOf(a);
    const other = this.firstOf(b);
    this.parents[Math.max(one, other)] = Math.min(one, other);
  }
}
