import { type CancellationToken, type Connection, MarkupKind, type TextDocumentPositionParams } from 'vscode-languageserver/node';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import { definition } from '../features/definition';
import { glanceAt, highlights } from '../features/highlights';
import { hover } from '../features/hover';
import { MARKDOWN, PLAIN_TEXT } from '../features/markup';
import type { Corrections } from './corrections/corrections';
import type { Manner, OpenDocument } from './open-document';
import { PinRequest } from './protocol';

type Feature<Result> = (document: OpenDocument, readings: Readings, offset: number, pause: Pause) => Promise<Result | undefined>;

/** Translates between the protocol's positions and the features' offsets. */
export function answerRequests(
  connection: Connection, documents: ReadonlyMap<string, OpenDocument>, corrections: Corrections, showsMarkdown: () => boolean,
): void {
  async function ask<Result>(
    { textDocument, position }: TextDocumentPositionParams, token: CancellationToken, manner: Manner, feature: Feature<Result>,
  ): Promise<Result | null> {
    const document = documents.get(textDocument.uri);
    if (!document) return null;
    const offset = document.text.offsetAt(position);
    return document.answer(token, manner, (readings, pause) => feature(document, readings, offset, pause));
  }

  connection.onHover((params, token) => ask(params, token, { attentive: true }, async (document, readings, offset, pause) => {
    const [kind, markup] = showsMarkdown() ? [MarkupKind.Markdown, MARKDOWN] : [MarkupKind.PlainText, PLAIN_TEXT];
    const lineOf = (place: number): number => document.text.positionAt(place).line + 1;
    const linkTo = corrections.linksAt(document, params.position);
    const found = await hover(readings, offset, { scope: document.settings.hover, markup, lineOf, linkTo }, pause);
    return found && { contents: { kind, value: found.text }, range: document.rangeOf(found.span) };
  }));

  connection.onDefinition((params, token) => {
    return ask(params, token, { attentive: true, deliberate: true }, async (document, readings, offset, pause) => {
      const span = await definition(readings, offset, pause);
      return span && { uri: document.text.uri, range: document.rangeOf(span) };
    });
  });

  connection.onDocumentHighlight((params, token) => ask(params, token, {}, async (document, readings, offset, pause) => {
    const spans = await highlights(readings, offset, pause);
    return spans?.map((span) => ({ range: document.rangeOf(span) }));
  }));

  connection.onRequest(PinRequest, async ({ textDocument, position }, token) => {
    if (!position) {
      documents.get(textDocument.uri)?.unpin();
      return false;
    }
    const pinned = await ask({ textDocument, position }, token, { deliberate: true }, async (document, readings, offset, pause) => {
      const finding = await glanceAt(readings, offset, pause);
      if (finding) document.pinAt(finding.occurrence);
      return finding;
    });
    return pinned !== null;
  });
}
