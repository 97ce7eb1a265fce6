import assert from 'node:assert/strict';
import { commands, type TextDocument, window } from 'vscode';
import { closeEditors, openProse, STORY } from './editor';

suite('An export', () => {
  teardown(closeEditors);

  async function exportBy(command: string): Promise<TextDocument> {
    await openProse(STORY);
    await commands.executeCommand(command);
    const { document } = window.activeTextEditor!;
    assert.ok(document.isUntitled);
    return document;
  }

  test('as CoNLL-2012 opens in a new document of that language', async () => {
    const document = await exportBy('antecedent.exportConll');
    assert.equal(document.languageId, 'conll');
    assert.match(document.getText(), /\tMaria\t.*\(1\)$.*\tShe\t[^\n]*\(1\)$/ms);
  });

  test('as CorefUD opens in a new document of that language', async () => {
    const document = await exportBy('antecedent.exportConllu');
    assert.equal(document.languageId, 'conllu');
    assert.match(document.getText(), /^1\tShe\t.*Entity=\(e1-person-1\)$/m);
  });
});
