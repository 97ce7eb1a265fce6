import { randomUUID } from 'node:crypto';
import { type CancellationToken, ProgressLocation, window } from 'vscode';
import { type LanguageClient, type RequestType, WorkDoneProgress } from 'vscode-languageclient/node';

/** How a long request is followed and stopped. */
export interface Watch {
  token: CancellationToken;
  onProgress(percent: number): void;
  /** The progress has ended, which may be before the answer comes. */
  onEnd?(): void;
}

export async function sendWatched<Params extends object, Result>(
  connection: LanguageClient, type: RequestType<Params, Result, void>, params: Params, { token, onProgress, onEnd }: Watch,
): Promise<Result> {
  const workDoneToken = randomUUID();
  const listening = connection.onProgress(WorkDoneProgress.type, workDoneToken, (news) => {
    if (news.kind === 'report') onProgress(news.percentage ?? 0);
    if (news.kind === 'end') onEnd?.();
  });
  try {
    return await connection.sendRequest<Result>(type.method, { ...params, workDoneToken }, token);
  } finally {
    listening.dispose();
  }
}

/** The protocol library would show progress in the status bar, with no Cancel button in sight. */
export function withCancel<Result>(title: string, work: (watch: Watch) => Promise<Result>): Thenable<Result> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
    let shown = 0;
    const onProgress = (percent: number): void => {
      progress.report({ increment: percent - shown, message: `${percent}%` });
      shown = percent;
    };
    return work({ token, onProgress });
  });
}
