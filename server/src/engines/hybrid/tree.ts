export interface Attribute {
  name: string;
  /** The names of a nominal attribute's values. A numeric attribute has none. */
  values?: readonly string[];
}

/** An instance's value for an attribute: the number itself, or a nominal value's index. Only those that a tree tests are asked for. */
export type ValueOf = (attribute: number) => number;

/** A nominal test has a branch for each value. A numeric one has two: up to the threshold, and above it. */
export interface Test {
  attribute: number;
  threshold?: number;
}

export interface TreeNode {
  label: boolean;
  /** How many training instances came here, and how many of those had the other label. */
  weight: number;
  errors: number;
  split?: Test & { branches: TreeNode[] };
}

export function branchOf({ threshold }: Test, value: number): number {
  return threshold === undefined ? value : Number(value > threshold);
}

export function accepts({ split, label }: TreeNode, valueOf: ValueOf): boolean {
  return split ? accepts(split.branches[branchOf(split, valueOf(split.attribute))], valueOf) : label;
}

/** The attributes that are tested on the way to an instance's leaf. */
export function pathThrough({ split }: TreeNode, valueOf: ValueOf): number[] {
  return split ? [split.attribute, ...pathThrough(split.branches[branchOf(split, valueOf(split.attribute))], valueOf)] : [];
}
