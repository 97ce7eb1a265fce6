import { AnnotatedTextEdit, type ChangeAnnotation, type TextDocumentEdit, type WorkspaceEdit } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { counted } from '../../base/display';
import type { Proposal } from '../../features/rewriting/proposal';
import { rangeIn } from '../positions';

/** What is proposed for one file. */
export interface Changes {
  lines: TextDocument;
  /** Null for a file that is not open. */
  version: number | null;
  proposals: Proposal[];
}

/** VS Code groups edits by label, unticks those that need confirmation, and opens its preview only if there is one such. */
export function annotated(changes: Changes[]): WorkspaceEdit {
  const groups = new Map<string, { id: string; needsConfirmation: boolean; count: number }>();
  const annotate = (lines: TextDocument, { change, doubt, text, ...span }: Proposal): AnnotatedTextEdit => {
    const label = doubt ? `${change} (${doubt})` : change;
    const group = groups.get(label) ?? { id: String(groups.size), needsConfirmation: doubt !== undefined, count: 0 };
    groups.set(label, { ...group, count: group.count + Number(span.start < span.end || text !== '') });
    return AnnotatedTextEdit.replace(rangeIn(lines, span), text, group.id);
  };
  const documentChanges = changes.map(({ lines, version, proposals }): TextDocumentEdit => (
    { textDocument: { uri: lines.uri, version }, edits: proposals.map((proposal) => annotate(lines, proposal)) }
  ));
  if (!groups.values().some(({ needsConfirmation }) => needsConfirmation)) {
    const [{ lines, proposals: [{ start }] }] = changes;
    documentChanges[0].edits.unshift(annotate(lines, { start, end: start, text: '', change: 'No change', doubt: 'it only opens this preview' }));
  }
  const changeAnnotations = Object.fromEntries([...groups].map(([label, { id, needsConfirmation, count }]): [string, ChangeAnnotation] => (
    [id, { label, needsConfirmation, description: counted(count, 'edit') }]
  )));
  return { documentChanges, changeAnnotations };
}
