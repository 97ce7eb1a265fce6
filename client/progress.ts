import { type CancellationToken, ProgressLocation, window } from 'vscode';

export type OnProgress = (percent: number) => void;

/** The protocol library would show progress in the status bar, with no Cancel button in sight. */
export function withCancel<Result>(
  title: string, work: (onProgress: OnProgress, token: CancellationToken) => Promise<Result>,
): Thenable<Result> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
    let shown = 0;
    return work((percent) => {
      progress.report({ increment: percent - shown, message: `${percent}%` });
      shown = percent;
    }, token);
  });
}
