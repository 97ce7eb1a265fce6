import { EventEmitter } from 'node:events';
import { basename, join } from 'node:path';
import type { TextDocumentEdit, WorkspaceFolder, WorkspaceFoldersChangeEvent } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { foldersAbove } from '../../host/project';
import { withChanges } from '../../project/changes';
import { followEdits } from '../../project/follow';
import { type Guidance, guidanceFor } from '../../project/format';
import { PROJECT_FILE } from '../../project/name';
import type { Edit } from '../../text/rewrite';
import { ProjectFile } from './project-file';

/** A document's project, and its place in that. */
interface Membership {
  file: ProjectFile;
  /** From the project's folder, with forward slashes. */
  path: string;
}

/** The antecedent.json of every folder above the documents. It emits `change` whenever one has changed, come or gone. */
export class Projects extends EventEmitter<{ change: [] }> {
  private readonly byFolder = new Map<string, ProjectFile>();
  /** Those of the workspace's folders, which is where a new one is written. */
  private roots: ProjectFile[] = [];
  /** By URI, for documents that have none and are in no workspace folder on disk. */
  private readonly fleeting = new Map<string, ProjectFile>();

  changeFolders({ added, removed }: WorkspaceFoldersChangeEvent): void {
    const rootsOf = (folders: WorkspaceFolder[]): ProjectFile[] => folders.flatMap(({ uri }) => {
      const { scheme, fsPath } = URI.parse(uri);
      return scheme === 'file' ? this.above(URI.file(join(fsPath, PROJECT_FILE)).toString())[0] : [];
    });
    const gone = rootsOf(removed);
    this.roots = [...this.roots.filter((root) => !gone.includes(root)), ...rootsOf(added)];
    this.emit('change');
  }

  async reread(): Promise<void> {
    await Promise.all([...this.byFolder.values()].map((file) => file.reread()));
  }

  /** Settles when the disk has been read for a document. Await it before the first `of`. */
  async ready(uri: string): Promise<void> {
    await Promise.all(this.above(uri).map((file) => file.ready()));
  }

  /** Every document has a project, which may be empty. It is current with unsaved changes. */
  of(uri: string): Membership {
    const file = this.nearest(uri) ?? this.above(uri).find((candidate) => this.roots.includes(candidate)) ?? this.fleetingFor(uri);
    return { file, path: file.pathOf(uri) ?? '' };
  }

  nearest(uri: string): ProjectFile | undefined {
    return this.above(uri).find(({ exists }) => exists);
  }

  /** One for each folder that holds a file, the nearest first, whether or not it exists. */
  above(uri: string): ProjectFile[] {
    const { scheme, fsPath } = URI.parse(uri);
    return (scheme === 'file' ? foldersAbove(fsPath) : []).map((folder) => {
      const file = this.byFolder.get(folder) ?? new ProjectFile(folder, () => this.emit('change'));
      this.byFolder.set(folder, file);
      return file;
    });
  }

  /** Those that are open, or that the workspace's folders or these documents follow. */
  inUse(documents: Iterable<string>): ProjectFile[] {
    const open = [...this.byFolder.values()].filter(({ isOpen }) => isOpen);
    const uris = [...[...this.roots, ...open].flatMap(({ uri }) => uri ?? []), ...documents];
    return [...new Set(uris.flatMap((uri) => this.nearest(uri) ?? []))];
  }

  guidanceFor(uri: string): Guidance {
    const { file, path } = this.of(uri);
    return guidanceFor(file.project, path);
  }

  /** The project whose antecedent.json has this URI. */
  at(uri: string): ProjectFile | undefined {
    return basename(URI.parse(uri).fsPath) === PROJECT_FILE ? this.above(uri)[0] : undefined;
  }

  forget(uri: string): void {
    this.fleeting.delete(uri);
  }

  /** For a WorkspaceEdit that makes these edits to a text: the edit that keeps its antecedent.json true, if that needs one. */
  editsFollowing(uri: string, text: string, edits: readonly Edit[]): TextDocumentEdit[] {
    const { file, path } = this.of(uri);
    const changes = file.folder ? followEdits(file.project, path, text, edits) : [];
    return changes.length > 0 ? [file.editTo(withChanges(file.current.text, changes))] : [];
  }

  private fleetingFor(uri: string): ProjectFile {
    const file = this.fleeting.get(uri) ?? new ProjectFile(undefined, () => this.emit('change'));
    this.fleeting.set(uri, file);
    return file;
  }
}
