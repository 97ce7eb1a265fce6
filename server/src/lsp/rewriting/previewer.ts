import type { InitializeParams, WorkspaceEdit } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Pause } from '../../analysis/pause';
import { declarationEdits, quoteEdits } from '../../features/rewriting/project-edits';
import { type Proposal, type Proposals, Refusal } from '../../features/rewriting/proposal';
import { type TouchedQuote, touchedQuotes } from '../../features/rewriting/touched-quotes';
import { holdsAsUtf8 } from '../../host/saved-text';
import type { ProjectChange } from '../../project/changes';
import { type CharacterChange, followCharacter } from '../../project/follow';
import type { Project } from '../../project/format';
import { PROJECT_FILE } from '../../project/name';
import type { ProjectFile } from '../corrections/project-file';
import type { WorkspaceFile } from '../manuscript/manuscripts';
import type { Workspace } from '../workspace';
import { annotated, type Changes } from './annotations';
import type { PreviewedFile, QuoteMender } from './quote-mender';
import { TEXT_CHANGED } from './refusals';

interface EditedFile extends PreviewedFile {
  lines: TextDocument;
  edits: Proposal[];
  projectFile: ProjectFile;
  /** What that file held when the quotes were taken from it. */
  project: Project;
}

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
  async editFor(proposals: Proposals<WorkspaceFile>, character: CharacterChange, pause: Pause): Promise<WorkspaceEdit> {
    const { documents, projects } = this.workspace;
    await projects.reread();
    const edited: EditedFile[] = [];
    for (const [{ uri, name, text, lines }, edits] of proposals) {
      if (edits.length === 0) continue;
      if (!documents.has(uri) && !await holdsAsUtf8(URI.parse(uri).fsPath, text)) {
        throw new Refusal(`Nothing was edited, because ${name} has changed meanwhile or is not in UTF-8. Open it, and try again.`);
      }
      const { file: projectFile, file: { project }, path } = projects.of(uri);
      const quotes = await touchedQuotes(project, path, text, edits, pause);
      edited.push({ uri, original: text, lines, edits, projectFile, project, quotes });
    }
    if (edited.length === 0) throw new Refusal('There is nothing to change.');

    const textChanges = edited.map(({ uri, original, lines, edits, projectFile, project }): Changes => {
      const open = documents.get(uri)?.text;
      if ((open && open.getText() !== original) || projectFile.project !== project) throw new Refusal(TEXT_CHANGED);
      return { lines, version: open?.version ?? null, proposals: edits };
    });
    // A manuscript may reach into a folder that has an antecedent.json of its own.
    const projectChanges = [...new Set(edited.map(({ projectFile }) => projectFile))].flatMap((file) => {
      const touched = edited.flatMap(({ projectFile, quotes }) => (projectFile === file ? quotes : []));
      const paths = [...proposals.keys()].flatMap(({ uri }) => file.pathOf(uri) ?? []);
      return changesTo(file, touched, followCharacter(file.project, character, paths));
    });
    this.mender.watch(edited);
    return annotated([...textChanges, ...projectChanges]);
  }
}

function changesTo(file: ProjectFile, quotes: TouchedQuote[], declared: ProjectChange[]): Changes[] {
  const { folder, exists, current, document, isOpen } = file;
  if (!folder || !exists || current.fault) return [];
  const twins = quoteEdits(current.text, quotes);
  const declarations = declarationEdits(current.text, declared, twins)
    .map((edit) => ({ ...edit, change: `The character in ${PROJECT_FILE}`, doubt: undefined }));
  const proposals = [...twins, ...declarations];
  return proposals.length > 0 ? [{ lines: document, version: isOpen ? document.version : null, proposals }] : [];
}
