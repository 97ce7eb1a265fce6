import { type Connection, DocumentHighlightKind, MarkupKind } from 'vscode-languageserver/node';
import { definition } from '../features/definition';
import { highlights, SCREENFUL } from '../features/highlights';
import { hover } from '../features/hover';
import { MARKDOWN, PLAIN_TEXT } from '../features/markup';
import { references } from '../features/references';
import type { OpenDocument } from './open-document';
import { PinRequest } from './protocol';

/** Translates between the protocol's positions and the features' offsets. */
export function answerRequests(connection: Connection, documents: ReadonlyMap<string, OpenDocument>, showsMarkdown: () => boolean): void {
  connection.onHover(({ textDocument: { uri }, position }, token) => {
    const document = documents.get(uri);
    return document?.answer(token, {}, async (reading, pause) => {
      const [kind, markup] = showsMarkdown() ? [MarkupKind.Markdown, MARKDOWN] : [MarkupKind.PlainText, PLAIN_TEXT];
      const lineOf = (offset: number): number => document.text.positionAt(offset).line + 1;
      const found = await hover(reading, document.text.offsetAt(position), { scope: document.settings.hover, markup, lineOf }, pause);
      return found && { contents: { kind, value: found.text }, range: document.rangeOf(found.span) };
    });
  });

  connection.onDefinition(({ textDocument: { uri }, position }, token) => {
    const document = documents.get(uri);
    return document?.answer(token, { deliberate: true }, async (reading, pause) => {
      const span = await definition(reading, document.text.offsetAt(position), pause);
      return span && { uri, range: document.rangeOf(span) };
    });
  });

  connection.onDocumentHighlight(({ textDocument: { uri }, position }, token) => {
    const document = documents.get(uri);
    return document?.answer(token, {}, async (reading, pause) => {
      const spans = await highlights(reading, document.text.offsetAt(position), pause);
      return spans?.map((span) => ({ range: document.rangeOf(span), kind: DocumentHighlightKind.Text }));
    });
  });

  connection.onReferences(({ textDocument: { uri }, position, context }, token) => {
    const document = documents.get(uri);
    return document?.answer(token, { slow: true, deliberate: true }, async (reading, pause) => {
      const spans = await references(reading, document.text.offsetAt(position), context.includeDeclaration, pause);
      return spans?.map((span) => ({ uri, range: document.rangeOf(span) }));
    });
  });

  connection.onRequest(PinRequest, async ({ textDocument: { uri }, position }, token) => {
    const document = documents.get(uri);
    if (!position) {
      document?.unpin();
      return false;
    }
    const pinned = await document?.answer(token, { deliberate: true }, async (reading, pause) => {
      const finding = await reading.find(document.text.offsetAt(position), pause, SCREENFUL);
      if (finding) document.pinAt(finding.occurrence);
      return finding !== undefined;
    });
    return pinned ?? false;
  });
}
