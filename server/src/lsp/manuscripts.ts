import { posix } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Chains } from '../analysis/chains';
import { joinCharacters } from '../features/characters';
import type { Manuscript, ManuscriptFile, UnreadFile } from '../features/manuscript';
import type { OpenDocument } from './open-document';
import { PendingRequests } from './pending-requests';
import { type Errand, withProgress } from './progress';
import { finalChainsOf } from './read-whole';
import type { Workspace } from './workspace';

export interface WorkspaceFile extends ManuscriptFile {
  uri: string;
  /** Null for a file that is not open. */
  version: number | null;
  /** The same text, to turn offsets into positions. Later edits leave it as it is. */
  lines: TextDocument;
}

export interface WorkspaceManuscript extends Manuscript<WorkspaceFile> {
  /** Whether antecedent.json lists the files. If not, the document that was asked about is the only one. */
  listed: boolean;
  /** Listed files that are missing from `files`. */
  unread: UnreadFile[];
}

export class Manuscripts {
  private readonly requests: PendingRequests;

  constructor(private readonly workspace: Workspace) {
    this.requests = new PendingRequests(workspace.scheduler);
  }

  /**
   * The manuscript that a document belongs to, with every file's final chains, for the texts as they are when it answers.
   * It shows progress, and throws if it is cancelled. It is null if the document is left alone or cannot be read.
   */
  final(document: OpenDocument, errand: Errand): Promise<WorkspaceManuscript | null> {
    return withProgress(this.workspace.connection, 'Reading the manuscript', errand, async (token, report) => {
      const chains = await finalChainsOf(document, token, report);
      return chains && this.join(document, chains, token);
    });
  }

  private async join({ text: { uri, version }, text, method }: OpenDocument, chains: Chains, token: CancellationToken): Promise<WorkspaceManuscript | null> {
    if (!method) return null;
    const lines = TextDocument.create(uri, text.languageId, version, text.getText());
    const file = { uri, version, lines, name: posix.basename(URI.parse(uri).path), text: text.getText(), format: method.format, chains };
    return { ...await this.requests.run(token, { slow: true }, (pause) => joinCharacters([file], pause)), listed: false, unread: [] };
  }
}
