import { sep } from 'node:path';
import { bisect } from '../base/bisect';
import type { Span } from '../base/span';
import type { Problem } from '../features/checks/check';
import type { Level, RuleName } from '../project/check-names';
import { printable } from './terminal';

/** Lines and columns count from 1, in UTF-16 code units. The end is exclusive. */
interface Region {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A problem as the command prints it. Programs read these fields. */
export interface Finding extends Region {
  file: string;
  level: Level;
  message: string;
  rule: RuleName;
  candidates: (Region & { text: string })[];
}

export function findingsIn(file: string, text: string, problems: Problem[]): Finding[] {
  const lineStarts = [Number(text.startsWith('\uFEFF'))];
  for (const { index, 0: lineBreak } of text.matchAll(/\r\n?|\n/g)) lineStarts.push(index + lineBreak.length);
  const positionOf = (offset: number): [number, number] => {
    const line = bisect(lineStarts.length, (index) => lineStarts[index] <= offset);
    return [line, offset - lineStarts[line - 1] + 1];
  };
  const regionOf = ({ start, end }: Span): Region => {
    const [[line, column], [endLine, endColumn]] = [positionOf(start), positionOf(end)];
    return { line, column, endLine, endColumn };
  };
  return problems.map((problem) => {
    const { level, message, rule, meanings } = problem;
    const candidates = meanings.map((meaning) => ({ text: meaning.name, ...regionOf(meaning) }));
    return { file, ...regionOf(problem), level, message, rule, candidates };
  });
}

export const LINE_FORMATS = {
  text: ({ file, line, column, level, message, rule }: Finding): string => printable(`${file}:${line}:${column}: ${level}: ${message} [${rule}]`),
  github: annotationOf,
};

/** A workflow command of GitHub Actions. Its own signs are percent-encoded wherever the user's words stand. */
function annotationOf({ file, line, column, endColumn, level, message, rule }: Finding): string {
  const escaped = (words: string, signs: RegExp): string => printable(words).replace(signs, encodeURIComponent);
  const path = escaped(file.replaceAll(sep, '/'), /[%:,]/g);
  const command = level === 'info' ? 'notice' : level;
  return `::${command} file=${path},line=${line},col=${column},endColumn=${endColumn},title=${rule}::${escaped(message, /%/g)}`;
}
