import { ApplyWorkspaceEditRequest, RenameRequest } from 'vscode-languageserver-protocol';
import { READ_WHOLE_COMMAND } from '../../../server/src/lsp/protocol';
import { REWRITE_PRONOUNS_COMMAND } from '../../../server/src/lsp/rewriting/rewriting-protocol';
import { figure, timed } from '../figures';
import { NOVEL } from '../inputs';
import type { Section } from '../trial';

/** The main characters of the chapter and of the novel. */
const HERO = /\b(?:Oliver|Elizabeth)\b/;

export const rewriting: Section = {
  title: 'Finding the edits for the main character of a document that has been read, in milliseconds',
  isUsual: (trial) => trial.on('chapter') || (trial.on(NOVEL) && trial.engine === 'fast'),
  isPossible: (trial) => trial.canReadWhole && HERO.test(trial.input.text),
  measure: (trial) => trial.withFreshServer(async (server) => {
    server.open(trial.input);
    const { editor, editor: { connection } } = server;
    connection.onRequest(ApplyWorkspaceEditRequest.type, () => ({ applied: false }));
    await server.execute(READ_WHOLE_COMMAND, editor.document.uri);
    const hero = editor.at('', trial.input.text.search(HERO));
    const row = {
      Rename: figure(await timed(() => connection.sendRequest(RenameRequest.type, { ...hero, newName: 'Anna' }))),
      'Change of pronouns': figure(await timed(() => server.execute(REWRITE_PRONOUNS_COMMAND, { ...hero, pronouns: 'they/them' }))),
    };
    server.checkHealth();
    return [row];
  }),
};
