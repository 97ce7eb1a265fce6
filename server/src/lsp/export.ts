import { type Connection, ErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { CORPUS_FORMATS, isCorpusFormat } from '../formats/names';
import { CorpusWriter } from '../formats/writer';
import type { OpenDocument } from './open-document';
import { ExportRequest } from './protocol';

export function answerExports(connection: Connection, documents: ReadonlyMap<string, OpenDocument>): void {
  connection.onRequest(ExportRequest, ({ textDocument, format, name }, token) => {
    if (!isCorpusFormat(format) || typeof name !== 'string') {
      throw new ResponseError(ErrorCodes.InvalidParams, `An export needs a name and a format: ${CORPUS_FORMATS.join(' or ')}.`);
    }
    const document = documents.get(textDocument.uri);
    if (!document) return null;
    return document.answerThroughEdits(token, { slow: true, deliberate: true }, (readings, pause) => (
      new CorpusWriter(format).write(readings.final, name, pause)
    ));
  });
}
