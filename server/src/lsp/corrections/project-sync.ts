import {
  type ClientCapabilities, type Connection, DidChangeTextDocumentNotification, DidChangeWatchedFilesNotification,
  DidCloseTextDocumentNotification, DidOpenTextDocumentNotification, TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { PROJECT_FILE } from '../../project/name';
import type { Projects } from './projects';

const PATTERN = `**/${PROJECT_FILE}`;

/** Asks the editor, as far as it is able, to tell of its folders and of each change to antecedent.json, saved or not. */
export async function watchProjects(connection: Connection, client: ClientCapabilities, projects: Projects): Promise<void> {
  const { workspace, textDocument } = client;
  if (workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders((change) => projects.changeFolders(change));
  }
  if (workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    await connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: PATTERN }] });
  }
  if (textDocument?.synchronization?.dynamicRegistration) {
    const documentSelector = [{ scheme: 'file', pattern: PATTERN }];
    await Promise.all([
      connection.client.register(DidOpenTextDocumentNotification.type, { documentSelector }),
      connection.client.register(DidChangeTextDocumentNotification.type, { documentSelector, syncKind: TextDocumentSyncKind.Incremental }),
      connection.client.register(DidCloseTextDocumentNotification.type, { documentSelector }),
    ]);
  }
}
