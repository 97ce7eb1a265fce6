import { commands, Uri, window, workspace } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { literal } from '../server/src/base/display';
import { AMEND_COMMAND, type CorrectionRequest, InputRequest, PickRequest, SaveRequest } from '../server/src/lsp/corrections/correction-protocol';

/** Asks the writer what the server wants to know. */
export function assistCorrections(connection: LanguageClient): void {
  connection.onRequest(PickRequest, async ({ question, choices }) => {
    const items = choices.map(({ label, detail }, index) => ({ label: literal(label), description: detail && literal(detail), index }));
    return (await window.showQuickPick(items, { title: literal(question) }))?.index ?? null;
  });
  connection.onRequest(InputRequest, async ({ question, value }) => {
    return await window.showInputBox({ prompt: literal(question), value }) ?? null;
  });
  connection.onRequest(SaveRequest, async ({ uri }) => {
    const document = await workspace.openTextDocument(Uri.parse(uri));
    return !document.isDirty || document.save();
  });
}

export async function correctAtCursor(): Promise<void> {
  if (!window.activeTextEditor) return;
  const { document: { uri, version }, selection: { start: { line, character } } } = window.activeTextEditor;
  const request: CorrectionRequest = { uri: uri.toString(), version, position: { line, character }, topic: 'menu' };
  await commands.executeCommand(AMEND_COMMAND, request);
}
