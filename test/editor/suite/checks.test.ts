import assert from 'node:assert/strict';
import { mock } from 'node:test';
import {
  CodeActionKind, commands, type Diagnostic, DiagnosticSeverity, languages, type QuickPickItem, type TextDocument, type TextEditor,
  workspace,
} from 'vscode';
import { SET_PRESET_COMMAND } from '../../../server/src/lsp/checks/check-protocol';
import { actionsOn, closeEditors, eventually, extension, openProse, putCursorOn, textsOf, uriOf, windowOfExtension } from './editor';

const GUIDE = 'Remove the `boot` disk from [the drive](drive.md) and clean it.\n\nThe cache is cleared. This is slow.\n\n';

function findingsIn({ uri }: TextDocument): Diagnostic[] {
  return languages.getDiagnostics(uri).filter(({ source }) => source === 'Antecedent');
}

function flaggedBecome(document: TextDocument, words: string[]): Promise<void> {
  return eventually(() => assert.deepEqual(textsOf(document, findingsIn(document).map(({ range }) => range)), words));
}

async function openChecked(): Promise<TextEditor> {
  const editor = await openProse(GUIDE, '.md');
  await commands.executeCommand(SET_PRESET_COMMAND, { uri: editor.document.uri.toString(), preset: 'technical', scope: 'file' });
  await flaggedBecome(editor.document, ['it', 'This']);
  return editor;
}

async function applyFix(document: TextDocument, word: string, title: RegExp): Promise<void> {
  const fixes = await actionsOn(document, word, CodeActionKind.QuickFix);
  const { edit, command } = fixes.find((fix) => title.test(fix.title))!;
  await workspace.applyEdit(edit!);
  await commands.executeCommand(command!.command, ...command!.arguments!);
}

suite('Checks', () => {
  teardown(() => mock.restoreAll());
  teardown(closeEditors);
  suiteTeardown(() => workspace.fs.delete(uriOf('antecedent.json')));

  test('are off until the status bar\'s command chooses a preset, and then show findings with their candidates', async () => {
    const { document } = await openProse(GUIDE, '.md');
    assert.deepEqual([extension.exports.presets.text, findingsIn(document)], ['Pronoun checks: off', []]);
    const answers = ['technical', 'This file'];
    mock.method(windowOfExtension, 'showQuickPick', async (items: QuickPickItem[]) => items.find(({ label }) => answers.includes(label)));
    await commands.executeCommand('antecedent.choosePreset');
    await flaggedBecome(document, ['it', 'This']);
    assert.equal(extension.exports.presets.text, 'Pronoun checks: technical');
    const [{ severity, relatedInformation }] = findingsIn(document);
    assert.equal(severity, DiagnosticSeverity.Information);
    assert.deepEqual(textsOf(document, relatedInformation!.map(({ location }) => location.range)), ['the `boot` disk', 'the drive']);
  });

  test('put the chosen noun in the pronoun\'s place, which Undo takes back', async () => {
    const { document } = await openChecked();
    await applyFix(document, 'it', /the drive/);
    assert.match(document.getText(), /and clean \[the drive\]\(drive\.md\)\./);
    await flaggedBecome(document, ['This']);
    await commands.executeCommand('undo');
    await eventually(() => assert.equal(document.getText(), GUIDE));
  });

  test('are silenced by a comment', async () => {
    const { document } = await openChecked();
    await applyFix(document, 'This', /silence/);
    assert.match(document.getText(), /This<!-- antecedent-ignore --> is slow/);
    await flaggedBecome(document, ['it']);
  });

  test('leave the sentence being typed alone until the cursor leaves it', async () => {
    const editor = await openChecked();
    const { document } = editor;
    await commands.executeCommand('cursorBottom');
    await commands.executeCommand('type', { text: 'These are rebuilt later.' });
    await flaggedBecome(document, []);
    await flaggedBecome(document, ['it', 'This']);
    putCursorOn(editor, 'cache');
    await flaggedBecome(document, ['it', 'This', 'These']);
  });
});
