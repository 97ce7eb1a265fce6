import {
  AnnotatedTextEdit, type ChangeAnnotation, type ClientCapabilities, LSPErrorCodes, ResponseError, type TextDocumentEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { counted, literal } from '../../base/display';
import { declarationEdits, quoteEdits } from '../../features/rewriting/project-edits';
import { type Proposal, type Proposals, Refusal } from '../../features/rewriting/proposal';
import { holdsAsUtf8 } from '../../host/saved-text';
import { type CharacterChange, followCharacter } from '../../project/follow';
import { PROJECT_FILE } from '../../project/name';
import type { WorkspaceFile, WorkspaceManuscript } from '../manuscript/manuscripts';
import { rangeIn } from '../positions';
import type { Workspace } from '../workspace';

export const TEXT_CHANGED = 'The text has changed meanwhile, so nothing was edited. Try again.';

interface Changes {
  lines: TextDocument;
  version: number | null;
  proposals: Proposal[];
}

/** Whether the editor lets the writer tick each edit of a rename, and of a command. */
export interface Previews {
  rename: boolean;
  command: boolean;
}

/** Neovim declares support for annotations, but asks one question for all the edits, and would then make the doubtful ones too. */
export function previewsOf({ workspace, textDocument }: ClientCapabilities, editor: string | undefined): Previews {
  const { documentChanges, changeAnnotationSupport } = workspace?.workspaceEdit ?? {};
  if (!documentChanges || !changeAnnotationSupport || editor === 'Neovim') return { rename: false, command: false };
  return { rename: textDocument?.rename?.honorsChangeAnnotations === true, command: workspace?.applyEdit === true };
}

export const NO_PREVIEW = 'Antecedent changes no text unseen, and this editor has no preview in which to tick each edit.';

/** Runs a rewriting. If it is refused, the request fails with the reason. */
export async function refusable<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    // Editors pass over ContentModified in silence.
    const isOutdated = error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
    if (isOutdated) throw new ResponseError(LSPErrorCodes.RequestFailed, TEXT_CHANGED);
    throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, literal(error.message)) : error;
  }
}

/** The file that a rewriting starts from. Left-out files would keep the old words, so there must be none. */
export function originIn({ files, unread }: WorkspaceManuscript, uri: string, version: number): WorkspaceFile {
  if (unread.length > 0) throw new Refusal(`Nothing was edited, because ${unread[0].name} ${unread[0].cause}.`);
  const origin = files.find((file) => file.uri === uri && file.version === version);
  if (!origin) throw new Refusal(TEXT_CHANGED);
  return origin;
}

/** One edit, and so one undo step, for all the files and for antecedent.json. It is for the texts as they are now, or is refused. */
export async function previewOf(
  workspace: Workspace, proposals: Proposals<WorkspaceFile>, character: CharacterChange,
): Promise<WorkspaceEdit> {
  const edited = [...proposals].filter(([, edits]) => edits.length > 0);
  if (edited.length === 0) throw new Refusal('There is nothing to change.');
  const project = workspace.projects.of(edited[0][0].uri).file;
  await project.reread();
  for (const [{ uri, name, text }] of edited) {
    if (workspace.documents.has(uri) || await holdsAsUtf8(URI.parse(uri).fsPath, text)) continue;
    throw new Refusal(`Nothing was edited, because ${name} has changed meanwhile or is not in UTF-8. Open it, and try again.`);
  }
  const changes = edited.map(([{ uri, text, lines }, edits]): Changes => {
    const open = workspace.documents.get(uri)?.text;
    if (open && open.getText() !== text) throw new Refusal(TEXT_CHANGED);
    return { lines, version: open?.version ?? null, proposals: edits };
  });

  const { current, document, folder, saved, isOpen } = project;
  if (folder && !current.fault && (saved || isOpen)) {
    const quotes = edited.flatMap(([{ uri, text }, edits]) => quoteEdits(current, project.pathOf(uri) ?? '', text, edits));
    const declarations = declarationEdits(current, followCharacter(current.project, character), quotes)
      .map((edit) => ({ ...edit, change: `The character in ${PROJECT_FILE}`, doubt: undefined }));
    changes.push({ lines: document, version: isOpen ? document.version : null, proposals: [...quotes, ...declarations] });
  }
  return annotated(changes.filter((change) => change.proposals.length > 0));
}

/** VS Code groups edits by label, unticks those that need confirmation, and opens its preview only if there is one such. */
function annotated(changes: Changes[]): WorkspaceEdit {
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
  if (![...groups.values()].some(({ needsConfirmation }) => needsConfirmation)) {
    const [{ lines, proposals: [{ start }] }] = changes;
    documentChanges[0].edits.unshift(annotate(lines, { start, end: start, text: '', change: 'No change', doubt: 'it only opens this preview' }));
  }
  const changeAnnotations = Object.fromEntries([...groups].map(([label, { id, needsConfirmation, count }]): [string, ChangeAnnotation] => (
    [id, { label, needsConfirmation, description: counted(count, 'edit') }]
  )));
  return { documentChanges, changeAnnotations };
}
