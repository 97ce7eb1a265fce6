import { AMEND_COMMAND, type CorrectionRequest } from '../../../server/src/lsp/corrections/correction-protocol';
import { figure, percentile, timed } from '../figures';
import { evenlySpaced, NOVEL, pronounsIn } from '../inputs';
import type { Section } from '../trial';

const CORRECTIONS = 100;
const KEYSTROKES = 20;

export const corrections: Section = {
  title: `Making ${CORRECTIONS} corrections, and typing with them, in milliseconds at the 95th percentile`,
  isUsual: (trial) => trial.engine === 'fast' && trial.on(NOVEL),
  isPossible: ({ engine }) => engine !== 'accurate',
  measure: (trial) => trial.withFreshServer(async (server) => {
    const { editor } = server;
    server.open(trial.input);
    await server.settle();
    const offsets = evenlySpaced(pronounsIn(trial.input.text), CORRECTIONS);
    const correcting: number[] = [];
    for (const offset of offsets) {
      const { uri, version } = editor.document;
      const request: CorrectionRequest = { uri, version, position: editor.at('', offset).position, topic: 'nothing' };
      correcting.push(await timed(async () => {
        await server.execute(AMEND_COMMAND, request);
        if (!(await editor.hover('', offset))?.includes('your correction')) throw new Error(`No correction at offset ${offset}`);
      }));
    }
    const typing: number[] = [];
    for (let key = 0; key < KEYSTROKES; key++) {
      editor.replace('', 'a', server.text.length);
      typing.push(await timed(() => editor.hover('', offsets[offsets.length - 1])));
    }
    return [{ 'Correction to hover': figure(percentile(correcting, 95)), 'Keystroke to hover': figure(percentile(typing, 95)) }];
  }),
};
