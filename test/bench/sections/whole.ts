import { CORPUS_FORMATS } from '../../../server/src/formats/names';
import { ExportRequest, READ_WHOLE_COMMAND } from '../../../server/src/lsp/protocol';
import { figure, type Row, timed } from '../figures';
import { NOVEL } from '../inputs';
import type { Section } from '../trial';

export const whole: Section = {
  title: 'Reading a whole document on command, then exporting it, in milliseconds',
  isUsual: (trial) => trial.on('chapter') || (trial.on(NOVEL) && trial.engine === 'fast'),
  isPossible: (trial) => trial.canReadWhole,
  measure: (trial) => trial.withFreshServer(async (server) => {
    server.open(trial.input);
    const { connection, document: { uri } } = server.editor;
    const row: Row = { Read: figure(await timed(() => server.execute(READ_WHOLE_COMMAND, uri))) };
    for (const format of CORPUS_FORMATS) {
      row[`Export as ${format}`] = figure(await timed(() => connection.sendRequest(ExportRequest, { textDocument: { uri }, format, name: 'bench' })));
    }
    server.checkHealth();
    return [row];
  }),
};
