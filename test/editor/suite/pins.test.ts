import assert from 'node:assert/strict';
import { commands, type TextDocument, type TextEditor, window } from 'vscode';
import { closeEditors, eventually, extension, openProse, positionOf, putCursorOn, STORY, textsOf } from './editor';

function pinBecomes(document: TextDocument, expected: string[]): Promise<void> {
  return eventually(() => {
    const ranges = extension.exports.pins.rangesIn(document);
    assert.deepEqual(ranges && textsOf(document, ranges), expected);
  });
}

suite('A pinned chain', () => {
  let editor: TextEditor;

  setup(async () => {
    editor = await openProse(STORY);
    putCursorOn(editor, 'She');
    await commands.executeCommand('antecedent.pin');
    await pinBecomes(editor.document, ['Maria', 'She', 'her']);
  });

  teardown(closeEditors);

  test('moves with the text and gains the mentions that are typed', async () => {
    const { document } = editor;
    await editor.edit((edit) => edit.insert(positionOf(document, 'Maria'), 'The rain stopped.\n\n'));
    for (const key of 'Then she left.') await editor.edit((edit) => edit.insert(document.positionAt(document.getText().length), key));
    await pinBecomes(document, ['Maria', 'She', 'her', 'she']);
  });

  test('belongs to its own document, and is there on coming back', async () => {
    const other = await openProse(STORY);
    await pinBecomes(other.document, []);
    await window.showTextDocument(editor.document);
    await pinBecomes(editor.document, ['Maria', 'She', 'her']);
  });

  test('gives way to the next one', async () => {
    putCursorOn(editor, 'He');
    await commands.executeCommand('antecedent.pin');
    await pinBecomes(editor.document, ['Tom', 'He']);
  });

  test('goes when it is unpinned', async () => {
    await commands.executeCommand('antecedent.unpin');
    await pinBecomes(editor.document, []);
  });
});
