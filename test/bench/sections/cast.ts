import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InlayHintRequest, ReferencesRequest } from 'vscode-languageserver-protocol';
import { URI } from 'vscode-uri';
import { CastRequest, ColoursRequest, ReportRequest, StepRequest } from '../../../server/src/lsp/manuscript/cast-protocol';
import { ABSENT, figure, timed } from '../figures';
import { NOVEL } from '../inputs';
import type { Section } from '../trial';

const SCREENFUL = { start: { line: 0, character: 0 }, end: { line: 100, character: 0 } };

export const cast: Section = {
  title: 'A manuscript of one file a chapter, with the first one open, in milliseconds',
  isUsual: (trial) => trial.on(NOVEL) && trial.engine === 'fast',
  measure(trial) {
    const { input, inputs, canReadWhole } = trial;
    const folder = mkdtempSync(join(inputs.scratch, 'manuscript-'));
    const parts = input.text.split(/^(?=chapter \w+\s*$)/im);
    const chapters = parts.length > 1 ? parts.slice(1) : parts;
    chapters.forEach((text, index) => writeFileSync(join(folder, `${index + 1}.txt`), text));
    writeFileSync(join(folder, 'antecedent.json'), JSON.stringify({ version: 1, manuscript: ['*.txt'] }));
    return trial.withFreshServer(async (server) => {
      const { editor, editor: { connection } } = server;
      const textDocument = { uri: URI.file(join(folder, '1.txt')).toString() };
      const time = async (ask: () => Promise<unknown>) => figure(await timed(ask));
      const askForCast = () => connection.sendRequest(CastRequest, { textDocument });
      editor.open(chapters[0], 'plaintext', textDocument.uri);
      const first = await time(askForCast);
      const memory = figure((await server.usage()).memory);
      editor.replace('. ', '. Rain fell. ');
      const name = editor.at('Mr. ');
      return [{
        Files: String(chapters.length),
        Cast: first,
        'Memory then, MB': memory,
        'Cast after an edit': await time(askForCast),
        References: await time(() => connection.sendRequest(ReferencesRequest.type, { ...name, context: { includeDeclaration: true } })),
        'Next mention': await time(() => connection.sendRequest(StepRequest, { ...name, direction: 'next' })),
        Colours: await time(() => connection.sendRequest(ColoursRequest, { textDocument, range: SCREENFUL })),
        'Inlay hints': await time(() => connection.sendRequest(InlayHintRequest.type, { textDocument, range: SCREENFUL })),
        Report: canReadWhole ? await time(() => connection.sendRequest(ReportRequest, { textDocument })) : ABSENT,
      }];
    }, { folder, inlayHints: true });
  },
};
