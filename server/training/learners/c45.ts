import type { Attribute, Test, TreeNode } from '../../src/engines/hybrid/tree';
import { sum } from '../../src/metrics/counts';
import { pessimisticErrors } from './c45-errors';
import { bestTest, countsOf, partition, type Row } from './c45-split';

export interface Instance {
  /** For each attribute, the number itself or the index of the nominal value. */
  values: readonly number[];
  label: boolean;
}

/** C4.5 keeps a subtree only if it saves more than this many expected errors. */
const PRUNING_MARGIN = 0.1;

/** Pairs of mentions repeat the same few values millions of times, so the learner works on their counts. */
function mergeIdentical(instances: Iterable<Instance>): Row[] {
  const rows = new Map<string, Row>();
  for (const { values, label } of instances) {
    const key = values.join();
    const row = rows.get(key) ?? { values, positives: 0, negatives: 0 };
    row[label ? 'positives' : 'negatives']++;
    rows.set(key, row);
  }
  return [...rows.values()];
}

/** An empty or evenly divided leaf takes its parent's majority. */
function leafOf(rows: readonly Row[], parentLabel: boolean): TreeNode {
  const { positives, negatives } = countsOf(rows);
  const label = positives === negatives ? parentLabel : positives > negatives;
  return { label, weight: positives + negatives, errors: Math.min(positives, negatives) };
}

function withSplit(leaf: TreeNode, test: Test, branches: TreeNode[]): TreeNode {
  return { ...leaf, split: { ...test, branches } };
}

export function leavesOf(node: TreeNode): TreeNode[] {
  return node.split?.branches.flatMap(leavesOf) ?? [node];
}

function grow(rows: readonly Row[], attributes: readonly Attribute[], parentLabel: boolean): TreeNode {
  const leaf = leafOf(rows, parentLabel);
  const test = leaf.errors > 0 && bestTest(rows, attributes);
  if (!test) return leaf;
  const parts = partition(rows, test, attributes[test.attribute].values?.length ?? 2);
  const subtree = withSplit(leaf, test, parts.map((part) => grow(part, attributes, leaf.label)));
  return sum(leavesOf(subtree), ({ errors }) => errors) < leaf.errors ? subtree : leaf;
}

/** The same tests, with the counts and labels that these rows give. `visit` is what rebuilds each branch. */
function refill({ split }: TreeNode, rows: readonly Row[], parentLabel: boolean, visit = refill): TreeNode {
  const leaf = leafOf(rows, parentLabel);
  if (!split) return leaf;
  const parts = partition(rows, split, split.branches.length);
  return withSplit(leaf, split, split.branches.map((branch, i) => visit(branch, parts[i], leaf.label)));
}

/** From the leaves up, a subtree gives way to a leaf, or to its largest branch, where that is expected to err no more. */
function prune(node: TreeNode, rows: readonly Row[], parentLabel: boolean, confidence: number): TreeNode {
  const expectedErrors = (tree: TreeNode): number => sum(leavesOf(tree), (leaf) => pessimisticErrors(leaf.weight, leaf.errors, confidence));
  const subtree = refill(node, rows, parentLabel, (branch, part, label) => prune(branch, part, label, confidence));
  if (!subtree.split) return subtree;
  const leaf = leafOf(rows, parentLabel);
  const largest = subtree.split.branches.reduce((a, b) => (b.weight > a.weight ? b : a));
  const raised = refill(largest, rows, parentLabel);
  if (expectedErrors(leaf) <= Math.min(expectedErrors(subtree), expectedErrors(raised)) + PRUNING_MARGIN) return leaf;
  return expectedErrors(raised) <= expectedErrors(subtree) + PRUNING_MARGIN ? prune(raised, rows, parentLabel, confidence) : subtree;
}

/**
 * Quinlan's C4.5, for two labels and no missing values.
 * @param confidence Above 0 and at most 0.5. The lower it is, the more is pruned.
 */
export function learnTree(attributes: readonly Attribute[], instances: Iterable<Instance>, confidence = 0.25): TreeNode {
  const rows = mergeIdentical(instances);
  return prune(grow(rows, attributes, false), rows, false, confidence);
}
