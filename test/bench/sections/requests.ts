import { ReferencesRequest } from 'vscode-languageserver-protocol';
import { PinRequest } from '../../../server/src/lsp/protocol';
import type { Editor } from '../../protocol/editor';
import { ABSENT, atMost, percentile, type Row, timed } from '../figures';
import { evenlySpaced, NOVEL, pronounsIn } from '../inputs';
import { GLANCES } from '../server';
import type { Section, Trial } from '../trial';

const REQUESTS = {
  ...GLANCES,
  References: (editor: Editor, offset: number) => (
    editor.connection.sendRequest(ReferencesRequest.type, { ...editor.at('', offset), context: { includeDeclaration: true } })
  ),
  Pin: (editor: Editor, offset: number) => editor.connection.sendRequest(PinRequest, editor.at('', offset)),
};

/** In milliseconds, for the glances. */
const TARGET = 5;

const SAMPLES = 100;

/** Fewer have no 95th percentile but their worst. */
const FEWEST_SAMPLES = 20;

export const requests: Section = {
  title: 'Requests on analysed text, in milliseconds at the 95th percentile',
  isUsual: (trial) => trial.on('chapter', NOVEL) || (trial.on('page', 'eip-1') && trial.engine === 'fast'),
  async measure(trial) {
    const { server, server: { editor }, meanwhile } = await trial.sitting();
    const offsets = analysedPronouns(trial);
    const idle: Row = { Server: 'idle' };
    const busy: Row = { Server: 'reading' };
    for (const [name, ask] of Object.entries(REQUESTS)) {
      const times: number[] = [];
      for (const offset of offsets) times.push(await timed(() => ask(editor, offset)));
      idle[name] = cellOf(name, times);
      busy[name] = cellOf(name, meanwhile[name]);
    }
    await editor.connection.sendRequest(PinRequest, { ...editor.at(''), position: null });
    server.checkHealth();
    return Object.values(meanwhile).some((times) => times.length >= FEWEST_SAMPLES) ? [idle, busy] : [idle];
  },
};

/** The language model has read only around the middle of a book. */
function analysedPronouns({ engine, input }: Trial): number[] {
  const all = pronounsIn(input.text);
  const from = engine === 'accurate' ? Math.max(0, Math.floor((all.length - SAMPLES) / 2)) : 0;
  return evenlySpaced(all.slice(from, all.length - from), SAMPLES);
}

function cellOf(request: string, times: number[] = []): string {
  return times.length < FEWEST_SAMPLES ? ABSENT : atMost(percentile(times, 95), request in GLANCES ? TARGET : undefined);
}
