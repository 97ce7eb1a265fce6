import { setTimeout as sleep } from 'node:timers/promises';
import { type CancellationToken, type Connection, LSPErrorCodes, ResponseError, type WorkDoneProgressReporter } from 'vscode-languageserver/node';
import type { Chains } from '../analysis/chains';
import { THINKING_PAUSE } from './live-analysis';
import type { OpenDocument } from './open-document';
import { type Report, withProgress } from './progress';
import { reporting } from './scheduler';

/**
 * The final chains of a whole document, however long, with progress and Cancel. Edits on the way only delay them.
 * They are null if the document is left alone or cannot be read.
 * @param offered The progress that came with the request. Without one, the editor is asked to show its own.
 */
export function readWhole(
  connection: Connection, document: OpenDocument, token: CancellationToken, offered: WorkDoneProgressReporter,
): Promise<Chains | null> {
  return withProgress(connection, 'Reading the whole document', { token, offered }, (either, report) => finalChainsOf(document, either, report));
}

export function finalChainsOf(document: OpenDocument, token: CancellationToken, report: Report): Promise<Chains | null> {
  return throughEdits(document, () => document.answer(token, { patient: true, deliberate: true }, (readings, pause) => {
    return readings.final.whole(reporting(pause, () => report(readings.progress)));
  }));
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
