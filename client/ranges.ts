import { Range } from 'vscode';
import type { Range as SentRange } from 'vscode-languageclient/node';

export function asRange({ start, end }: SentRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}
