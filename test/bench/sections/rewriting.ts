import { ApplyWorkspaceEditRequest, ExecuteCommandRequest, RenameRequest } from 'vscode-languageserver-protocol';
import { READ_WHOLE_COMMAND } from '../../../server/src/lsp/protocol';
import { REWRITE_PRONOUNS_COMMAND } from '../../../server/src/lsp/rewriting-protocol';
import { figure, timed } from '../figures';
import { NOVEL } from '../inputs';
import type { Section } from '../trial';

const HEROINE = 'Elizabeth';

export const rewriting: Section = {
  title: `Finding the edits for ${HEROINE} in a document that has been read, in milliseconds`,
  isUsual: (trial) => trial.on('chapter') || (trial.on(NOVEL) && trial.engine === 'fast'),
  isPossible: (trial) => trial.canReadWhole && trial.input.text.includes(HEROINE),
  measure: (trial) => trial.withFreshServer(async (server) => {
    server.open(trial.input);
    const { editor, editor: { connection } } = server;
    const run = (command: string, given: unknown) => connection.sendRequest(ExecuteCommandRequest.type, { command, arguments: [given] });
    connection.onRequest(ApplyWorkspaceEditRequest.type, () => ({ applied: false }));
    await run(READ_WHOLE_COMMAND, editor.document.uri);
    const row = {
      Rename: figure(await timed(() => connection.sendRequest(RenameRequest.type, { ...editor.at(HEROINE), newName: 'Anna' }))),
      'Change of pronouns': figure(await timed(() => run(REWRITE_PRONOUNS_COMMAND, { ...editor.at(HEROINE), pronouns: 'they/them' }))),
    };
    server.checkHealth();
    return [row];
  }),
};
