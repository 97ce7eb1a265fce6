import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { EMPTY_PROJECT } from './format';

/** A value for one place in antecedent.json. Without a value the place is removed, and the index -1 adds to a list. */
export interface ProjectChange {
  path: JSONPath;
  value?: unknown;
}

/** The text after the changes, one by one. All else stays as it was written, and new lines are indented like the others. */
export function withChanges(text: string, changes: readonly ProjectChange[]): string {
  if (changes.length === 0) return text;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  return changes.reduce(
    (changed, { path, value }) => applyEdits(changed, modify(changed, path, value, { formattingOptions })),
    text.trim() ? text : `${JSON.stringify(EMPTY_PROJECT, undefined, indent)}\n`,
  );
}
