import assert from 'node:assert/strict';
import { once } from 'node:events';
import {
  DefinitionRequest, DocumentHighlightRequest, ExitNotification, HoverRequest, ReferencesRequest, ShutdownRequest,
} from 'vscode-languageserver-protocol';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Editor } from './editor';
import { BOOK, editing, STORY } from './served';

suite('the server', () => {
  let editor: Editor;

  teardown(() => editor.stop());

  test('it hovers, jumps, highlights and lists references', async () => {
    editor = await editing(STORY);
    assert.match((await editor.hover('she'))!, /^she → Maria\nAfter “Maria”, line 1 · mention 2 of 3\nWhy: .+\nPerson \d+%/);
    const range = { start: editor.at('Maria').position, end: editor.at(' thanked').position };
    assert.deepEqual(await editor.connection.sendRequest(DefinitionRequest.type, editor.at('her')), { uri: editor.document.uri, range });
    const highlights = await editor.connection.sendRequest(DocumentHighlightRequest.type, editor.at('she'));
    for (const found of [highlights, await editor.references('she')]) {
      assert.deepEqual(editor.wordsOf(found!.map((place) => place.range)), ['Maria', 'she', 'her']);
    }
  });

  test('the command starts the same server, and an editor that shows Markdown gets it', async () => {
    editor = await editing(STORY, { command: ['cli.js', 'lsp', '--stdio'], capabilities: { textDocument: { hover: { contentFormat: ['markdown'] } } } });
    assert.match((await editor.hover('she'))!, /^she → \*\*Maria\*\*/);
  });

  test('off a mention, past the end and in an unknown document, every answer is null', async () => {
    editor = await editing(`${STORY}\n`);
    const places = [
      editor.at('anked'),
      { ...editor.at('she'), position: { line: 99, character: 99 } },
      { ...editor.at('she'), textDocument: { uri: 'file:///unknown.txt' } },
    ];
    for (const place of places) {
      for (const { method } of [HoverRequest, DefinitionRequest, DocumentHighlightRequest, ReferencesRequest]) {
        assert.equal(await editor.connection.sendRequest(method, { ...place, context: { includeDeclaration: true } }), null);
      }
    }
  });

  test('a long document is answered before it is read, and counted after', async () => {
    editor = await editing(BOOK);
    assert.match((await editor.hover('she slept'))!, /line 3003\n/);
    await editor.untilStatus('ready');
    assert.match((await editor.hover('she slept'))!, /line 3003 · mention 3 of 3\n/);
    assert.deepEqual(editor.statuses[0], { uri: editor.document.uri, state: 'reading', engine: 'hybrid', percent: 0 });
  });

  test('of fifty documents, the least recently used are dropped, and read again when they are asked about', async () => {
    const text = `${'He gave him his hat. '.repeat(170)}\n\nMaria sat down, and she slept.${' '.repeat(12_000)}`;
    const uris = Array.from({ length: 50 }, (_, index) => `file:///chapter-${index}.txt`);
    editor = await Editor.start({ initializationOptions: { engine: 'hybrid' } });
    for (const uri of uris) editor.open(text, 'plaintext', uri);
    await editor.until(() => editor.statuses.filter(({ state }) => state === 'ready').length === uris.length);
    assert.match((await editor.hover('she slept'))!, /^she → Maria\n.*mention 2 of 2/);
    editor.document = TextDocument.create(uris[0], 'plaintext', 1, text);
    assert.match((await editor.hover('she slept'))!, /^she → Maria\n.*line 3\n/);
    assert.equal((await editor.references('she slept'))?.length, 2);
  });

  test('a document over the limit is refused, and is read once it is shorter', async () => {
    const padding = ' '.repeat(5_000_000);
    editor = await editing(STORY + padding);
    assert.equal(await editor.hover('she'), undefined);
    assert.match(JSON.stringify(await editor.untilStatus('error')), /the limit is 5,000,000/);
    assert.equal(editor.messages.length, 0);
    await editor.references('she');
    await editor.references('she');
    assert.equal(editor.messages.length, 1);
    editor.replace(padding, '');
    assert.ok(await editor.hover('she'));
    await editor.untilStatus('ready');
  });

  test('it exits with 0 after a shutdown', async () => {
    editor = await editing(BOOK);
    await editor.connection.sendRequest(ShutdownRequest.type);
    await editor.connection.sendNotification(ExitNotification.type);
    assert.deepEqual(await once(editor.process, 'exit'), [0, null]);
  });

  test('it exits when its editor is gone', async () => {
    editor = await editing(BOOK);
    await editor.hover('Maria');
    editor.process.stdin.end();
    assert.deepEqual(await once(editor.process, 'exit'), [1, null]);
  });
});
