import { posix } from 'node:path';
import { Uri, ViewColumn, window, workspace } from 'vscode';
import { ReportRequest } from '../server/src/lsp/cast-protocol';
import type { CastView } from './cast-view';
import { withCancel } from './progress';
import type { Server } from './server';

/** Writes the report on the manuscript that the cast view follows, and shows it. */
export async function writeReport(server: Server, { document: source }: CastView): Promise<void> {
  if (!source) return;
  const folder = (workspace.getWorkspaceFolder(source) ?? workspace.workspaceFolders?.[0])?.uri;
  const defaultUri = folder && Uri.joinPath(folder, 'antecedent-report.html');
  const file = await window.showSaveDialog({ title: 'Write Report', defaultUri, filters: { HTML: ['html'] } });
  if (!file) return;
  const page = await withCancel('Antecedent is reading for the report', (onProgress, token) => (
    server.ask(ReportRequest, { textDocument: { uri: source.toString() } }, token, onProgress)
  ));
  if (!page) return;
  await workspace.fs.writeFile(file, Buffer.from(page));
  window.createWebviewPanel('antecedent.report', posix.basename(file.path), ViewColumn.Active, { enableFindWidget: true }).webview.html = page;
}
