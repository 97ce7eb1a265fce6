import { ProgressLocation, window } from 'vscode';
import type { Server } from './server';

/** The protocol library would show the progress in the status bar, with no Cancel button in sight. False if that was pressed. */
export async function readDocument(server: Server): Promise<boolean> {
  const document = window.activeTextEditor?.document;
  if (!document) return false;
  const options = { location: ProgressLocation.Notification, title: 'Antecedent is reading the whole document', cancellable: true };
  return window.withProgress(options, async (progress, token) => {
    let shown = 0;
    await server.readWhole(document.uri.toString(), (percent) => {
      progress.report({ increment: percent - shown, message: `${percent}%` });
      shown = percent;
    }, token);
    return !token.isCancellationRequested;
  });
}
