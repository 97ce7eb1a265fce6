import { CodeActionRequest, CodeActionTriggerKind } from 'vscode-languageserver-protocol';
import { SET_PRESET_COMMAND } from '../../../server/src/lsp/checks/check-protocol';
import { THINKING_PAUSE } from '../../../server/src/lsp/live-analysis';
import { figure, timed } from '../figures';
import { NOVEL } from '../inputs';
import { ANTECEDENT, run } from '../programs';
import type { Section } from '../trial';

/** It flags every pronoun, so it costs most, and always finds something. */
const PRESET = 'requirements';

export const checks: Section = {
  title: `Checks with the ${PRESET} preset, in milliseconds, less the ${THINKING_PAUSE} that they wait for typing to stop`,
  isUsual: (trial) => trial.on('page') || (trial.on(NOVEL) && trial.engine === 'fast'),
  isPossible: (trial) => trial.canReadWhole,
  measure: (trial) => trial.withFreshServer(async (server) => {
    const { engine, input } = trial;
    const { editor } = server;
    const { connection } = editor;
    const findings = () => editor.until(() => editor.diagnostics.find(({ version, diagnostics }) => (
      version === editor.document.version && diagnostics.length > 0
    )));
    const untilFindings = async (begin: () => unknown) => figure(await timed(async () => {
      await begin();
      await findings();
    }) - THINKING_PAUSE);
    server.open(input);
    await server.settle();
    const textDocument = { uri: editor.document.uri };
    const first = await untilFindings(() => server.execute(SET_PRESET_COMMAND, { ...textDocument, preset: PRESET, scope: 'file' }));
    const afterEdit = await untilFindings(() => editor.replace('. ', '. Rain fell. ', input.text.length / 2));
    const { diagnostics } = await findings();
    const context = { diagnostics: [], triggerKind: CodeActionTriggerKind.Automatic };
    const fixes = await timed(() => connection.sendRequest(CodeActionRequest.type, { textDocument, range: diagnostics[0].range, context }));
    const { seconds } = run([...ANTECEDENT, 'check', '--engine', engine, '--preset', PRESET, '--fail-on', 'error', input.file]);
    return [{
      Findings: String(diagnostics.length),
      'Preset to findings': first,
      'Edit to findings': afterEdit,
      'Quick fixes': figure(fixes),
      '`check`': figure(1000 * seconds),
    }];
  }),
};
