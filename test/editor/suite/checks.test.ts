import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CodeAction, CodeActionKind, commands, type Diagnostic, DiagnosticSeverity, languages, Range, type TextDocument, type TextEditor, Uri,
  workspace,
} from 'vscode';
import { SET_PRESET_COMMAND } from '../../../server/src/lsp/checks/check-protocol';
import { closeEditors, eventually, extension, openProse, positionOf, putCursorOn, textsOf } from './editor';

const GUIDE = 'Remove the `boot` disk from [the drive](drive.md) and clean it.\n\nThe cache is cleared. This is slow.\n\n';

/** In milliseconds: time for a list of choices to open. */
const GLANCE = 1000;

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
  const position = positionOf(document, word);
  const fixes = await commands.executeCommand<CodeAction[]>(
    'vscode.executeCodeActionProvider', document.uri, new Range(position, position), CodeActionKind.QuickFix.value,
  );
  const { edit, command } = fixes.find((fix) => title.test(fix.title))!;
  await workspace.applyEdit(edit!);
  await commands.executeCommand(command!.command, ...command!.arguments!);
}

suite('Checks', () => {
  teardown(closeEditors);
  suiteTeardown(() => workspace.fs.delete(Uri.joinPath(workspace.workspaceFolders![0].uri, 'antecedent.json')));

  test('are off until the status bar\'s command chooses a preset, and then show findings with their candidates', async () => {
    const { document } = await openProse(GUIDE, '.md');
    assert.deepEqual([extension.exports.presets.text, findingsIn(document)], ['Pronoun checks: off', []]);
    const choosing = commands.executeCommand('antecedent.choosePreset');
    for (const step of ['quickOpenSelectNext', 'acceptSelectedQuickOpenItem', 'acceptSelectedQuickOpenItem']) {
      await sleep(GLANCE);
      await commands.executeCommand(`workbench.action.${step}`);
    }
    await choosing;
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
