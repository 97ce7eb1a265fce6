import { type CancellationToken, CancellationTokenSource, type Connection, WorkDoneProgressReporter } from 'vscode-languageserver/node';

/** Hears what share of some work is done, from 0 to 1. */
export type ReportProgress = (share: number) => void;

/** The request that some long work serves. */
export interface Errand {
  token: CancellationToken;
  /** The progress that came with the request. Without one, the editor is asked to show its own. */
  offered: WorkDoneProgressReporter;
}

/** Shows progress, which never runs back. The work's token is cancelled by the request's, and by the Cancel button. */
export async function withProgress<Result>(
  connection: Connection,
  title: string,
  { token, offered }: Errand,
  work: (token: CancellationToken, report: ReportProgress) => Promise<Result>,
): Promise<Result> {
  const own = WorkDoneProgressReporter.isNullInstance(offered) ? await connection.window.createWorkDoneProgress() : undefined;
  const progress = own ?? offered;
  const either = new CancellationTokenSource();
  for (const source of [token, own?.token]) source?.onCancellationRequested(() => either.cancel());

  let percent = 0;
  progress.begin(title, percent, undefined, true);
  try {
    return await work(either.token, (share) => progress.report(percent = Math.max(percent, 100 * share)));
  } finally {
    progress.done();
  }
}
