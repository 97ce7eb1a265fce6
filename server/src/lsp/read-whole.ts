import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CancellationToken, CancellationTokenSource, type Connection, LSPErrorCodes, ResponseError, WorkDoneProgressReporter,
} from 'vscode-languageserver/node';
import type { Chains } from '../analysis/chains';
import { THINKING_PAUSE } from './live-analysis';
import type { OpenDocument } from './open-document';
import { reporting } from './scheduler';

/**
 * The final chains of a whole document, however long, with progress and Cancel. Edits on the way only delay them.
 * They are null if the document is left alone or cannot be read.
 * @param offered The progress that came with the request. Without one, the editor is asked to show its own.
 */
export async function readWhole(
  connection: Connection, document: OpenDocument, token: CancellationToken, offered: WorkDoneProgressReporter,
): Promise<Chains | null> {
  const own = WorkDoneProgressReporter.isNullInstance(offered) ? await connection.window.createWorkDoneProgress() : undefined;
  const progress = own ?? offered;
  const either = new CancellationTokenSource();
  for (const source of [token, own?.token]) source?.onCancellationRequested(() => either.cancel());

  let percent = 0;
  progress.begin('Reading the whole document', percent, undefined, true);
  try {
    return await throughEdits(document, () => document.answer(either.token, { patient: true, deliberate: true }, (readings, pause) => {
      return readings.final.whole(reporting(pause, () => progress.report(percent = Math.max(percent, 100 * readings.progress))));
    }));
  } finally {
    progress.done();
  }
}

export async function throughEdits<Result>(document: OpenDocument, attempt: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (document.closed || !(error instanceof ResponseError) || error.code !== LSPErrorCodes.ContentModified) throw error;
      await sleep(THINKING_PAUSE);
    }
  }
}
