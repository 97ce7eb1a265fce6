import { type CodeAction, commands, Uri, window } from 'vscode';
import { CancellationToken, ExecuteCommandRequest, type LanguageClient, TextDocumentEdit } from 'vscode-languageclient/node';
import { PRONOUNS_KIND, type PronounsArgument, REWRITE_PRONOUNS_COMMAND } from '../server/src/lsp/rewriting/rewriting-protocol';
import { parsePronouns, PRONOUNS_HINT } from '../server/src/project/pronoun-sets';
import { attendPreview } from './preview';
import { sendWatched, withCancel } from './progress';

const ANOTHER = 'Another set…';

export function assistRewriting(connection: LanguageClient): void {
  const { middleware } = connection;
  middleware.executeCommand = (command, given, next) => (
    command === REWRITE_PRONOUNS_COMMAND ? rewritePronouns(connection, given) : next(command, given)
  );
  middleware.provideRenameEdits = async (document, position, name, token, next) => {
    const edit = await next(document, position, name, token);
    if (edit) attendPreview(edit.entries().map(([uri]) => uri));
    return edit;
  };
  middleware.workspace = {
    ...middleware.workspace,
    handleApplyEdit(params, next) {
      const { changeAnnotations, documentChanges = [] } = params.edit;
      const uris = documentChanges.filter(TextDocumentEdit.is).map(({ textDocument }) => Uri.parse(textDocument.uri));
      if (changeAnnotations) attendPreview(uris);
      return next(params, CancellationToken.None);
    },
  };
}

/** The progress ends with the reading, and the request only with the preview. */
function rewritePronouns(connection: LanguageClient, given: unknown[]): Promise<unknown> {
  const { promise, resolve, reject } = Promise.withResolvers();
  const params = { command: REWRITE_PRONOUNS_COMMAND, arguments: given };
  void withCancel('Antecedent is reading the manuscript', (watch) => new Promise<void>((read) => {
    void sendWatched(connection, ExecuteCommandRequest.type, params, { ...watch, onEnd: read })
      .then(resolve, (error) => (watch.token.isCancellationRequested ? resolve(false) : reject(error)))
      .finally(read);
  }));
  return promise;
}

/** Asks which pronouns the character at the cursor is to have. */
export async function changePronouns(): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  const { document, document: { version }, selection } = editor;
  const actions = await commands.executeCommand<CodeAction[]>('vscode.executeCodeActionProvider', document.uri, selection, PRONOUNS_KIND);
  const offered = actions.flatMap(({ command }): PronounsArgument[] => command?.arguments ?? []);
  if (offered.length === 0) return void window.showInformationMessage('Put the cursor on a character\'s name or pronoun.');
  const title = 'The character\'s new pronouns';
  const picked = await window.showQuickPick([...offered.map(({ pronouns }) => pronouns), ANOTHER], { title });
  const validateInput = (typed: string): string | undefined => (parsePronouns(typed).length > 0 ? undefined : PRONOUNS_HINT);
  const pronouns = picked === ANOTHER ? await window.showInputBox({ title, placeHolder: 'xe/xem', validateInput }) : picked;
  if (pronouns && document.version === version) await commands.executeCommand(REWRITE_PRONOUNS_COMMAND, { ...offered[0], pronouns });
}
