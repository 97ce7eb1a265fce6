import { setTimeout as sleep } from 'node:timers/promises';
import { type CancellationToken, type Connection, ErrorCodes, LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import type { Chains } from '../analysis/chains';
import type { Command } from './commands';
import { THINKING_PAUSE } from './live-analysis';
import type { OpenDocument } from './open-document';
import { type Report, withProgress } from './progress';
import { READ_WHOLE_COMMAND } from './protocol';
import { reporting } from './scheduler';

export function readWholeCommand(connection: Connection, documents: ReadonlyMap<unknown, OpenDocument>): Command {
  return async ([uri], token, offered) => {
    const document = documents.get(uri);
    if (!document) throw new ResponseError(ErrorCodes.InvalidParams, `${READ_WHOLE_COMMAND} takes the URI of an open document.`);
    await withProgress(connection, 'Reading the whole document', { token, offered }, (either, report) => (
      finalChainsOf(document, either, report)
    ));
  };
}

/**
 * The final chains of a whole document, however long. Edits on the way only delay them.
 * They are null if the document is left alone or cannot be read.
 */
function finalChainsOf(document: OpenDocument, token: CancellationToken, report: Report): Promise<Chains | null> {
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
