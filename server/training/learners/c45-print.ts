import type { Attribute, TreeNode } from '../../src/engines/hybrid/tree';
import { leavesOf } from './c45';

function leafText({ label, weight, errors }: TreeNode): string {
  return `: ${label}(${weight.toFixed(1)}${errors ? `/${errors.toFixed(1)}` : ''})`;
}

/** One line for each node below this one. */
function branchLines({ split }: TreeNode, attributes: readonly Attribute[]): string[] {
  if (!split) return [];
  const { name, values } = attributes[split.attribute];
  const outcomes = values?.map((value) => `= ${value}`) ?? [`<= ${split.threshold}`, `> ${split.threshold}`];
  return split.branches.flatMap((branch, i) => [
    `${name} ${outcomes[i]}${branch.split ? '' : leafText(branch)}`,
    ...branchLines(branch, attributes).map((line) => `|   ${line}`),
  ]);
}

/** A tree in the form of the hybrid paper's Figure 1. */
export function printTree(tree: TreeNode, attributes: readonly Attribute[]): string {
  const lines = branchLines(tree, attributes);
  return [
    ...(tree.split ? lines : [leafText(tree)]),
    '',
    `Number of Leaves  : ${leavesOf(tree).length}`,
    `Size of the tree : ${lines.length + 1}`,
  ].join('\n');
}
