import { applyEdits, findNodeAtLocation, type FormattingOptions, type JSONPath, modify, type Node, parseTree } from 'jsonc-parser';
import { EMPTY_PROJECT } from './format';

/** A value for one place in antecedent.json, or a new key for it. With neither, the place is removed. The index -1 adds to a list. */
export interface ProjectChange {
  path: JSONPath;
  value?: unknown;
  key?: string;
}

/** The text after the changes, one by one. Other lines stay as they were written, and new ones are indented like them. */
export function withChanges(text: string, changes: readonly ProjectChange[]): string {
  if (changes.length === 0) return text;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const layout = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  const start = text.trim() ? text : `${JSON.stringify(EMPTY_PROJECT, undefined, indent)}\n`;
  return changes.reduce((changed, change) => withChange(changed, change, layout), start);
}

function withChange(text: string, { path, value, key }: ProjectChange, formattingOptions: FormattingOptions): string {
  const node = value === undefined ? findNodeAtLocation(parseTree(text) as Node, path) : undefined;
  const [first, ...siblings] = node?.parent?.children ?? [];
  if (key !== undefined) return applyEdits(text, [{ ...first, content: JSON.stringify(key) }]);
  if (value === undefined && !node) return text;
  // The library leaves a character behind when it removes a last item that touches the list's bracket.
  if (node?.parent?.type === 'array' && node === siblings.at(-1)) {
    const previous = siblings.at(-2) ?? first;
    return text.slice(0, previous.offset + previous.length) + text.slice(node.offset + node.length);
  }
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}
