import { posix } from 'node:path';
import { Uri, ViewColumn, window, workspace } from 'vscode';
import { ReportRequest } from '../server/src/lsp/manuscript/cast-protocol';
import type { CastView } from './cast-view';
import { withCancel } from './progress';
import type { Server } from './server';

const NO_DOCUMENT = 'To write a report, open a text or Markdown file that Antecedent can read.';

/**
 * Writes the report on the manuscript that the cast view follows, and shows it.
 * @param options From a key binding: `file` is a path from the folder, and spares the writer the question.
 */
export async function writeReport(server: Server, { document }: CastView, options?: { file?: string }): Promise<void> {
  if (!document) return void window.showInformationMessage(NO_DOCUMENT);
  const folder = (workspace.getWorkspaceFolder(document) ?? workspace.workspaceFolders?.[0])?.uri;
  const defaultUri = folder && Uri.joinPath(folder, options?.file ?? 'antecedent-report.html');
  const file = (options?.file && defaultUri) || await window.showSaveDialog({ defaultUri, filters: { HTML: ['html'] } });
  if (!file) return;
  const page = await withCancel('Antecedent is reading for the report', (watch) => (
    server.ask(ReportRequest, { textDocument: { uri: document.toString() } }, watch)
  ));
  if (page === null) void window.showInformationMessage(NO_DOCUMENT);
  if (!page) return;
  await workspace.fs.writeFile(file, Buffer.from(page));
  const { webview } = window.createWebviewPanel('antecedent.report', posix.basename(file.path), ViewColumn.Active, { enableFindWidget: true });
  webview.html = page;
}
