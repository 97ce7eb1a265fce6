import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver-protocol';
import { COMMAND } from '../../scripts/paths';
import { ExportRequest } from '../../server/src/lsp/protocol';
import { filler } from '../unit/scripted';
import type { Editor } from './editor';
import { BOOK, editing, STORY } from './served';

suite('the server, when things happen at once', () => {
  let editor: Editor;

  teardown(() => editor.stop());

  test('after 200 edits without a pause, the answer is for the last', async () => {
    editor = await editing(STORY);
    for (let edit = 0; edit < 199; edit++) editor.replace('Then', 'Then');
    editor.replace('Maria', 'Susan');
    assert.match((await editor.hover('she'))!, /^she → Susan/);
  });

  test('background work finishes under an unbroken stream of requests', async () => {
    editor = await editing(`Maria sang.\n\n${filler(200)}Maria sat down.`);
    let hover;
    do hover = await editor.hover('Maria');
    while (hover?.includes('so far'));
    assert.match(hover!, /First mention of 2/);
  });

  test('a request that is cancelled, or overtaken by an edit, gets no answer', async () => {
    editor = await editing(BOOK);
    const source = new CancellationTokenSource();
    const cancelled = editor.references('Maria', source.token);
    const overtaken = editor.references('Maria');
    await editor.hover('Maria');
    source.cancel();
    await assert.rejects(cancelled, { code: LSPErrorCodes.RequestCancelled });
    editor.replace('sang', 'sang, and Maria danced');
    await assert.rejects(overtaken, { code: LSPErrorCodes.ContentModified });
    assert.equal((await editor.references('Maria'))?.length, 4);
  });

  test('closing a document in mid-analysis leaves the server answering', async () => {
    editor = await editing(BOOK);
    const abandoned = editor.references('Maria');
    editor.close();
    await assert.rejects(abandoned, { code: LSPErrorCodes.ContentModified });
    editor.open(STORY, 'markdown', 'vscode-vfs://host/notes.md');
    assert.match((await editor.hover('she'))!, /^she → Maria/);
  });

  test('a request that is under way when the engine changes is answered by the new one', async () => {
    editor = await editing(BOOK);
    const found = editor.references('Maria');
    await editor.hover('Maria');
    editor.announceSettings({ antecedent: { engine: 'maxent' } });
    assert.ok((await found)!.length >= 2);
    assert.deepEqual(await editor.untilStatus('ready'), { uri: editor.document.uri, state: 'ready', engine: 'maxent' });
  });

  test('an export that edits overtake is what the command makes of the last text', async () => {
    editor = await editing(`Maria sang.\n\n${filler(300)}${STORY}`);
    const { textDocument } = editor.at('Maria');
    const exported = editor.connection.sendRequest(ExportRequest, { textDocument, format: 'conll', name: 'standard input' });
    editor.replace('Maria thanked', 'Susan thanked');
    editor.replace('Maria sang.', 'Tom sang.\n\nHe bowed.');
    const command = [COMMAND, 'resolve', '--engine', 'hybrid', '--format', 'conll', '-'];
    assert.equal(await exported, spawnSync(process.execPath, command, { input: editor.document.getText(), encoding: 'utf8' }).stdout);
  });

  test('the last status of a document that closes while it is being read is "off"', async () => {
    editor = await editing(BOOK);
    await editor.untilStatus('reading');
    editor.close();
    await editor.hover('Maria');
    assert.deepEqual(editor.statuses.at(-1), { uri: editor.document.uri, state: 'off' });
  });
});
