import type { InitializeParams, WorkspaceEdit } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { declarationEdits, quoteEdits } from '../../features/rewriting/project-edits';
import { type Proposals, Refusal } from '../../features/rewriting/proposal';
import { type TouchedQuote, touchedQuotes } from '../../features/rewriting/touched-quotes';
import { holdsAsUtf8 } from '../../host/saved-text';
import { type CharacterChange, followCharacter } from '../../project/follow';
import { PROJECT_FILE } from '../../project/name';
import type { ProjectFile } from '../corrections/project-file';
import type { WorkspaceFile } from '../manuscript/manuscripts';
import type { Workspace } from '../workspace';
import { annotated, type Changes } from './annotations';
import type { QuoteMender } from './quote-mender';
import { TEXT_CHANGED } from './refusals';

/** Turns a rewriting's proposals into an edit that the writer sees first. */
export class Previewer {
  /** Whether the editor lets the writer tick each edit of a rename, and of a command. */
  supports = { rename: false, command: false };

  constructor(private readonly workspace: Workspace, private readonly mender: QuoteMender) {}

  /** Neovim declares support for annotations, but shows no edit: it asks Yes or No for all of a file's, sure and doubtful alike. */
  meet({ capabilities: { workspace, textDocument }, clientInfo }: InitializeParams): void {
    const { documentChanges, changeAnnotationSupport } = workspace?.workspaceEdit ?? {};
    if (!documentChanges || !changeAnnotationSupport || clientInfo?.name === 'Neovim') return;
    this.supports = { rename: textDocument?.rename?.honorsChangeAnnotations === true, command: workspace?.applyEdit === true };
  }

  /** One edit, and so one undo step, for all the files and for antecedent.json. It is for the texts as they are now, or is refused. */
  async editFor(proposals: Proposals<WorkspaceFile>, character: CharacterChange): Promise<WorkspaceEdit> {
    const { documents, projects } = this.workspace;
    const edited = [...proposals].filter(([, edits]) => edits.length > 0);
    if (edited.length === 0) throw new Refusal('There is nothing to change.');
    await projects.reread();
    for (const [{ uri, name, text }] of edited) {
      if (documents.has(uri) || await holdsAsUtf8(URI.parse(uri).fsPath, text)) continue;
      throw new Refusal(`Nothing was edited, because ${name} has changed meanwhile or is not in UTF-8. Open it, and try again.`);
    }
    const textChanges = edited.map(([{ uri, text, lines }, edits]): Changes => {
      const open = documents.get(uri)?.text;
      if (open && open.getText() !== text) throw new Refusal(TEXT_CHANGED);
      return { lines, version: open?.version ?? null, proposals: edits };
    });

    const previewed = edited.map(([{ uri, text }, edits]) => {
      const { file, path } = projects.of(uri);
      return { uri, original: text, quotes: touchedQuotes(file.project, path, text, edits), projectFile: file };
    });
    this.mender.watch(previewed);
    // A manuscript may reach into a folder that has an antecedent.json of its own.
    const projectChanges = [...new Set(previewed.map(({ projectFile }) => projectFile))].flatMap((file) => (
      changesTo(file, previewed.flatMap(({ projectFile, quotes }) => (projectFile === file ? quotes : [])), character)
    ));
    return annotated([...textChanges, ...projectChanges]);
  }
}

function changesTo({ folder, exists, current, document, isOpen }: ProjectFile, quotes: TouchedQuote[], character: CharacterChange): Changes[] {
  if (!folder || !exists || current.fault) return [];
  const twins = quoteEdits(current.text, quotes);
  const declarations = declarationEdits(current.text, followCharacter(current.project, character), twins)
    .map((edit) => ({ ...edit, change: `The character in ${PROJECT_FILE}`, doubt: undefined }));
  const proposals = [...twins, ...declarations];
  return proposals.length > 0 ? [{ lines: document, version: isOpen ? document.version : null, proposals }] : [];
}
