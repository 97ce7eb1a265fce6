import { posix } from 'node:path';
import { window, workspace } from 'vscode';
import type { CorpusFormat } from '../server/src/formats/names';
import { ExportRequest } from '../server/src/lsp/protocol';
import { readDocument } from './read-document';
import type { Server } from './server';

/** Opens the chains in a new untitled document. Each format's name is also its language's id. */
export async function exportChains(server: Server, format: CorpusFormat): Promise<void> {
  const uri = window.activeTextEditor?.document.uri;
  if (!uri || !await readDocument(server)) return;
  const content = await server.ask(ExportRequest, { textDocument: { uri: uri.toString() }, format, name: posix.basename(uri.path) });
  if (typeof content === 'string') await window.showTextDocument(await workspace.openTextDocument({ language: format, content }));
}
