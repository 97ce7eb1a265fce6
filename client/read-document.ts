import { window } from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient/node';
import { READ_WHOLE_COMMAND } from '../server/src/lsp/protocol';
import { withCancel } from './progress';
import type { Server } from './server';

/** False if it was cancelled. */
export async function readDocument(server: Server): Promise<boolean> {
  const document = window.activeTextEditor?.document;
  if (!document) return false;
  return withCancel('Antecedent is reading the whole document', async (watch) => {
    await server.ask(ExecuteCommandRequest.type, { command: READ_WHOLE_COMMAND, arguments: [document.uri.toString()] }, watch);
    return !watch.token.isCancellationRequested;
  });
}
