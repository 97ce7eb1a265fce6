import { findNodeAtLocation, getNodeValue, type JSONPath, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { safeParse } from 'valibot';
import type { Span } from '../base/span';
import { EMPTY_PROJECT, PROJECT, type Project, VERSION } from './format';

/** What is wrong, and where in antecedent.json. */
export interface Fault extends Span {
  message: string;
}

export interface ParsedProject {
  text: string;
  /** Empty if there is a fault. */
  project: Project;
  /** A file with one must not be written to. */
  fault?: Fault;
}

/** A blank text is a file that is yet to be written. */
export function parseProject(text: string): ParsedProject {
  const refuse = (message: string, span: Span): ParsedProject => ({ text, project: EMPTY_PROJECT, fault: { message, ...span } });
  if (!text.trim()) return { text, project: EMPTY_PROJECT };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  if (!root || errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&').toLowerCase();
    return refuse(`It is not JSON: ${cause}`, spanOf(errors[0]));
  }
  if (root.type !== 'object') return refuse('It must be an object, in curly brackets', spanOf(root));
  const value = getNodeValue(root);
  if (typeof value.version === 'number' && value.version > VERSION) {
    return refuse(`It has version ${value.version}, and needs a newer release of Antecedent`, spanAt(root, ['version']));
  }
  const repeated = repeatedKey(root);
  if (repeated) return refuse(`It has the key ${JSON.stringify(repeated.value)} twice`, spanOf(repeated));
  const { success, output, issues } = safeParse(PROJECT, value, { abortEarly: true });
  if (success) return { text, project: output };
  const [{ message, input, path: steps = [] }] = issues;
  const path = steps.map(({ key }) => key as string | number);
  return refuse(`${path.join('.')}: ${input === undefined ? 'It is missing' : message}`, spanAt(root, path));
}

/** Where some values stand in the text of antecedent.json. */
export function spansAt(text: string, paths: JSONPath[]): Span[] {
  const root = parseTree(text);
  return root ? paths.map((path) => spanAt(root, path)) : [];
}

/** For a value that is missing, it is the start of what should hold it. */
function spanAt(root: Node, path: JSONPath): Span {
  const node = findNodeAtLocation(root, path);
  if (node) return spanOf(node);
  const { start } = spanAt(root, path.slice(0, -1));
  return { start, end: start + 1 };
}

function spanOf({ offset, length }: Pick<Node, 'offset' | 'length'>): Span {
  return { start: offset, end: offset + length };
}

/** A merge can leave one. The last would be read and the first changed, so corrections would be lost. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === 'object' ? children.map((property) => property.children?.[0]) : [];
  const firsts = new Map(keys.toReversed().map((key) => [key?.value, key]));
  return keys.find((key) => firsts.get(key?.value) !== key) ?? children.map(repeatedKey).find(Boolean);
}
