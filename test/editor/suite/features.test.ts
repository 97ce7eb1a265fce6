import assert from 'node:assert/strict';
import { commands, type DocumentHighlight, type Location, Uri, window, workspace } from 'vscode';
import {
  closeEditors, eventually, hoverContents, hoverOn, openProse, positionOf, provide, putCursorOn, statusBecomes, STORY, textsOf,
} from './editor';

suite('In the editor', () => {
  teardown(closeEditors);

  test('a hover names the antecedent and gives all six classes', async () => {
    const { document } = await openProse(STORY);
    const hover = await hoverOn(document, 'She');
    assert.match(hover, /She → Maria/);
    for (const name of ['Person', 'Organization', 'Country or city', 'Facility', 'Location', 'Other']) {
      assert.match(hover, new RegExp(`${name} \\d+%`));
    }
  });

  test('a hover can start a correction but no other command, and shows no HTML', async () => {
    const { document } = await openProse(STORY);
    const [{ isTrusted, supportHtml }] = await hoverContents(document, 'She');
    assert.deepEqual(isTrusted, { enabledCommands: ['antecedent.amend'] });
    assert.ok(!supportHtml);
  });

  test('a hover follows an edit', async () => {
    const editor = await openProse(STORY);
    await editor.edit((edit) => edit.replace(editor.document.getWordRangeAtPosition(positionOf(editor.document, 'Maria'))!, 'Susan'));
    assert.match(await hoverOn(editor.document, 'She'), /She → Susan/);
  });

  test('F12 moves the cursor to the antecedent', async () => {
    const editor = await openProse(STORY);
    putCursorOn(editor, 'He');
    await commands.executeCommand('editor.action.revealDefinition');
    await eventually(() => assert.deepEqual(editor.selection.start, positionOf(editor.document, 'Tom')));
  });

  test('highlights and references cover the whole chain', async () => {
    const { document } = await openProse(STORY);
    for (const kind of ['DocumentHighlights', 'ReferenceProvider']) {
      const found = await provide<DocumentHighlight | Location>(kind, document, 'She');
      assert.deepEqual(textsOf(document, found.map(({ range }) => range)), ['Maria', 'She', 'her'], kind);
    }
  });

  test('Read Whole Document ends when the language model has read it all', async () => {
    const days = Array.from({ length: 60 }, (_, day) => `On day ${day} the rain fell on the fields, and the wind blew over the hills.\n\n`);
    const { document } = await openProse(`${STORY}\n${days.join('')}Maria left.\n`);
    await commands.executeCommand('antecedent.readDocument');
    assert.match(await hoverOn(document, 'She'), /mention 2 of 4/);
  });

  test('in Markdown, emphasis is prose and a code block is not', async () => {
    const { document } = await openProse('**Maria** opened the door.\n\n```\nSusan wept.\n```\n\nShe smiled.\n', '.md');
    assert.match(await hoverOn(document, 'She'), /She → Maria/);
    assert.equal(await hoverOn(document, 'Susan'), '');
  });

  test('an untitled document is served', async () => {
    const { document } = await window.showTextDocument(await workspace.openTextDocument({ content: STORY, language: 'plaintext' }));
    await eventually(async () => assert.match(await hoverOn(document, 'She'), /She → Maria/));
  });

  test('only the new side of a diff is served', async () => {
    const history = workspace.registerTextDocumentContentProvider('history', { provideTextDocumentContent: () => STORY });
    const before = await workspace.openTextDocument(Uri.parse('history:/story.txt'));
    const { document: after } = await openProse(STORY);
    await commands.executeCommand('vscode.diff', before.uri, after.uri);
    await statusBecomes('Antecedent: accurate');
    assert.match(await hoverOn(after, 'She'), /She → Maria/);
    assert.equal(await hoverOn(before, 'She'), '');
    history.dispose();
  });
});
