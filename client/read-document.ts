import { ProgressLocation, window } from 'vscode';
import type { Server } from './server';

/** The protocol library would show the progress in the status bar, with no Cancel button in sight. */
export async function readDocument(server: Server): Promise<void> {
  const document = window.activeTextEditor?.document;
  if (!document) return;
  const options = { location: ProgressLocation.Notification, title: 'Antecedent is reading the whole document', cancellable: true };
  await window.withProgress(options, (progress, token) => {
    let shown = 0;
    return server.readWhole(document.uri.toString(), (percent) => {
      progress.report({ increment: percent - shown, message: `${percent}%` });
      shown = percent;
    }, token);
  });
}
