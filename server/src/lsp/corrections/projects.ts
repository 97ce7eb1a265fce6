import { EventEmitter } from 'node:events';
import type { TextDocumentEdit, WorkspaceFolder, WorkspaceFoldersChangeEvent } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { withChanges } from '../../project/changes';
import { followEdits, type Replacement } from '../../project/follow';
import { type Guidance, guidanceFor } from '../../project/format';
import { ProjectFile } from './project-file';

/** A document's project, and its place in that. */
export interface Membership {
  file: ProjectFile;
  /** From the project's folder, with forward slashes. */
  path: string;
}

export interface EditedText {
  uri: string;
  /** Before the edits. */
  text: string;
  edits: readonly Replacement[];
}

/** The antecedent.json of each workspace folder. It emits `change` whenever one has changed. */
export class Projects extends EventEmitter<{ change: [] }> {
  /** The innermost folder first. */
  files: ProjectFile[] = [];
  /** By URI, for documents that are in no folder on disk. */
  private readonly fleeting = new Map<string, ProjectFile>();

  changeFolders({ added, removed }: WorkspaceFoldersChangeEvent): Promise<void> {
    const gone = pathsOf(removed);
    this.files = [...this.files.filter(({ folder }) => !gone.includes(folder ?? '')), ...pathsOf(added).map((path) => this.create(path))]
      .sort((a, b) => (b.folder ?? '').length - (a.folder ?? '').length);
    this.emit('change');
    return this.reread();
  }

  async reread(): Promise<void> {
    await Promise.all(this.files.map((file) => file.reread()));
  }

  /** Settles when the disk has been read. Await it before the first `of`. */
  async ready(): Promise<void> {
    await Promise.all(this.files.map((file) => file.ready()));
  }

  /** Every document has a project, which may be empty. It is current with unsaved changes. */
  of(uri: string): Membership {
    const file = this.files.find((candidate) => candidate.pathOf(uri) !== undefined) ?? this.fleeting.get(uri) ?? this.create();
    if (!file.folder) this.fleeting.set(uri, file);
    return { file, path: file.pathOf(uri) ?? '' };
  }

  guidanceFor(uri: string): Guidance {
    const { file, path } = this.of(uri);
    return guidanceFor(file.project, path);
  }

  /** The project whose antecedent.json has this URI. */
  at(uri: string): ProjectFile | undefined {
    const normal = URI.parse(uri).toString();
    return this.files.find((file) => file.uri === normal);
  }

  forget(uri: string): void {
    this.fleeting.delete(uri);
  }

  /** For a WorkspaceEdit that changes these texts of one project: the edits that keep its antecedent.json true, if it needs any. */
  editsFollowing(texts: readonly EditedText[]): TextDocumentEdit[] {
    const file = texts.length > 0 ? this.of(texts[0].uri).file : undefined;
    if (!file?.folder || file.current.fault || !(file.saved || file.isOpen)) return [];
    const changes = texts.flatMap(({ uri, text, edits }) => followEdits(file.project, file.pathOf(uri) ?? '', text, edits));
    return changes.length > 0 ? [file.editTo(withChanges(file.current.text, changes))] : [];
  }

  private create(folder?: string): ProjectFile {
    return new ProjectFile(folder, () => this.emit('change'));
  }
}

function pathsOf(folders: WorkspaceFolder[]): string[] {
  return folders.map(({ uri }) => URI.parse(uri)).filter(({ scheme }) => scheme === 'file').map(({ fsPath }) => fsPath);
}
