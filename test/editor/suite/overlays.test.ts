import assert from 'node:assert/strict';
import { commands, type InlayHint, Range, type TextDocument } from 'vscode';
import { closeEditors, eventually, extension, openProse, STORY, textsOf, withSetting } from './editor';

suite('What is drawn over the text', () => {
  teardown(closeEditors);

  test('colours every chain while that is toggled on', async () => {
    const editor = await openProse(STORY);
    const become = (expected: string[]) => eventually(() => {
      const painted = extension.exports.colours.painted.get(editor) ?? [];
      assert.deepEqual(painted.map((ranges) => textsOf(editor.document, ranges).join(' ')).filter(Boolean).sort(), expected);
    });
    await commands.executeCommand('antecedent.toggleColours');
    await become(['Maria She her', 'Tom He']);
    await editor.edit((edit) => edit.insert(editor.document.lineAt(2).range.end, ' Maria wept.'));
    await become(['Maria She her Maria', 'Tom He']);
    await commands.executeCommand('antecedent.toggleColours');
    await become([]);
  });

  async function hintsIn({ uri, lineCount }: TextDocument): Promise<unknown[]> {
    const hints = await commands.executeCommand<InlayHint[]>('vscode.executeInlayHintProvider', uri, new Range(0, 0, lineCount - 1, 0));
    return hints.map(({ label }) => label);
  }

  function hintsBecome(document: TextDocument, expected: string[]): Promise<void> {
    return eventually(async () => assert.deepEqual(await hintsIn(document), expected));
  }

  test('names the referents of pronouns only while inlay hints are toggled on', async () => {
    const { document } = await openProse(STORY);
    assert.deepEqual(await hintsIn(document), []);
    await commands.executeCommand('antecedent.toggleHints');
    await hintsBecome(document, ['Maria', 'Tom', 'Maria']);
    await commands.executeCommand('antecedent.toggleHints');
    await hintsBecome(document, []);
  });

  test('loses hints that were turned on for its language when they are toggled', async () => {
    const { document } = await openProse(STORY);
    await withSetting('inlayHints', true, 'plaintext', async () => {
      await hintsBecome(document, ['Maria', 'Tom', 'Maria']);
      await commands.executeCommand('antecedent.toggleHints');
      await hintsBecome(document, []);
    });
  });
});
