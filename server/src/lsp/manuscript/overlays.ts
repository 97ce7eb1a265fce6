import type { Range } from 'vscode-languageserver/node';
import type { Span } from '../../base/span';
import { colours } from '../../features/manuscript/colours';
import { hints } from '../../features/manuscript/hints';
import type { OpenDocument } from '../open-document';
import type { Workspace } from '../workspace';
import { ColoursRequest } from './cast-protocol';

/** Answers for what is drawn over the text in view: the colours of the chains, and the inlay hints. */
export function answerOverlays({ connection, documents, changes }: Workspace, refreshesHints: () => boolean): void {
  function refreshHints(): void {
    if (refreshesHints()) connection.languages.inlayHint.refresh().catch((error) => connection.console.error(String(error)));
  }
  changes.on('settings', refreshHints);
  changes.on('chains', ({ settings }) => settings.inlayHints && refreshHints());

  connection.onRequest(ColoursRequest, ({ textDocument, range }, token) => {
    const document = documents.get(textDocument.uri);
    return document?.answer(token, { slow: true }, async (readings, pause) => ({
      version: document.text.version,
      chains: colours(await readings.wholeSketch(pause), spanIn(document, range))
        .map(({ spans, ...paint }) => ({ ...paint, ranges: spans.map((span) => document.rangeOf(span)) })),
    })) ?? null;
  });

  connection.languages.inlayHint.on(async ({ textDocument, range }, token) => {
    const document = documents.get(textDocument.uri);
    await document?.configured;
    if (!document?.settings.inlayHints) return null;
    return document.answer(token, { patient: true }, async (readings, pause) => {
      const found = await hints(readings, spanIn(document, range), pause);
      return found.map(({ offset, label }) => ({ position: document.text.positionAt(offset), label, paddingLeft: true }));
    });
  });
}

function spanIn({ text }: OpenDocument, { start, end }: Range): Span {
  return { start: text.offsetAt(start), end: text.offsetAt(end) };
}
