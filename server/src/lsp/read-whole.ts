import { type Connection, ErrorCodes, ResponseError } from 'vscode-languageserver/node';
import type { Command } from './commands';
import type { OpenDocument } from './open-document';
import { withProgress } from './progress';
import { READ_WHOLE_COMMAND } from './protocol';
import { reporting } from './scheduler';

export function readWholeCommand(connection: Connection, documents: ReadonlyMap<unknown, OpenDocument>): Command {
  return async ([uri], token, offered) => {
    const document = documents.get(uri);
    if (!document) throw new ResponseError(ErrorCodes.InvalidParams, `${READ_WHOLE_COMMAND} takes the URI of an open document.`);
    await withProgress(connection, 'Reading the whole document', { token, offered }, (either, report) => (
      document.answerThroughEdits(either, { patient: true, deliberate: true }, (readings, pause) => (
        readings.final.whole(reporting(pause, () => report(readings.progress)))
      ))
    ));
  };
}
