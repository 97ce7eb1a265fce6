import assert from 'node:assert/strict';
import { once } from 'node:events';
import {
  CancellationTokenSource, DefinitionRequest, DocumentHighlightRequest, ExitNotification, HoverRequest, LSPErrorCodes, ReferencesRequest,
  ShutdownRequest,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { PinRequest } from '../../server/src/lsp/protocol';
import { filler } from '../unit/scripted';
import { Editor, type EditorOptions } from './editor';

const STORY = 'Maria thanked Tom.\r\n\r\nThen she lost her key.';
const BOOK = `Maria sang.\n\n${filler(1500)}Maria sat down, and she slept.`;

suite('server', () => {
  let editor: Editor;

  async function open(text: string, options?: EditorOptions, languageId?: string) {
    editor = await Editor.start({ initializationOptions: { engine: 'hybrid' }, ...options });
    editor.open(text, languageId);
  }

  function references(words: string, token = new CancellationTokenSource().token) {
    return editor.connection.sendRequest(ReferencesRequest.type, { ...editor.at(words), context: { includeDeclaration: true } }, token);
  }

  async function pinned() {
    const { chain } = await editor.until(() => editor.pins.findLast(({ version }) => version === editor.document.version));
    return chain && [chain.name, ...editor.wordsOf(chain.ranges)];
  }

  teardown(() => editor.stop());

  test('it hovers, jumps, highlights and lists references', async () => {
    await open(STORY);
    assert.match((await editor.hover('she'))!, /^she → Maria\nAfter “Maria”, line 1 · mention 2 of 3\nWhy: .+\nPerson \d+%/);
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 5 } };
    assert.deepEqual(await editor.connection.sendRequest(DefinitionRequest.type, editor.at('her')), { uri: editor.document.uri, range });
    const highlights = await editor.connection.sendRequest(DocumentHighlightRequest.type, editor.at('she'));
    for (const found of [highlights, await references('she')]) {
      assert.deepEqual(editor.wordsOf(found!.map((place) => place.range)), ['Maria', 'she', 'her']);
    }
  });

  test('the command starts the same server, and an editor that shows Markdown gets it', async () => {
    await open(STORY, { command: ['cli.js', 'lsp', '--stdio'], capabilities: { textDocument: { hover: { contentFormat: ['markdown'] } } } });
    assert.match((await editor.hover('she'))!, /^she → \*\*Maria\*\*/);
  });

  test('off a mention, past the end and in an unknown document, every answer is null', async () => {
    await open(`${STORY}\n`);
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

  test('after 200 edits without a pause, the answer is for the last', async () => {
    await open(STORY);
    for (let edit = 0; edit < 199; edit++) editor.replace('Then', 'Then');
    editor.replace('Maria', 'Susan');
    assert.match((await editor.hover('she'))!, /^she → Susan/);
  });

  test('a long document is answered before it is read, and counted after', async () => {
    await open(BOOK);
    assert.match((await editor.hover('she slept'))!, /line 3003\n/);
    await editor.untilStatus('ready');
    assert.match((await editor.hover('she slept'))!, /line 3003 · mention 3 of 3\n/);
    assert.deepEqual(editor.statuses[0], { uri: editor.document.uri, state: 'reading', engine: 'hybrid', percent: 0 });
  });

  test('background work finishes under an unbroken stream of requests', async () => {
    await open(`Maria sang.\n\n${filler(200)}Maria sat down.`);
    let hover;
    do hover = await editor.hover('Maria');
    while (hover?.includes('so far'));
    assert.match(hover!, /First mention of 2/);
  });

  test('a request that is cancelled, or overtaken by an edit, gets no answer', async () => {
    await open(BOOK);
    const source = new CancellationTokenSource();
    const cancelled = references('Maria', source.token);
    const overtaken = references('Maria');
    await editor.hover('Maria');
    source.cancel();
    await assert.rejects(cancelled, { code: LSPErrorCodes.RequestCancelled });
    editor.replace('sang', 'sang, and Maria danced');
    await assert.rejects(overtaken, { code: LSPErrorCodes.ContentModified });
    assert.equal((await references('Maria'))?.length, 4);
  });

  test('closing a document in mid-analysis leaves the server answering', async () => {
    await open(BOOK);
    const abandoned = references('Maria');
    editor.close();
    await assert.rejects(abandoned, { code: LSPErrorCodes.ContentModified });
    editor.open(STORY, 'markdown', 'vscode-vfs://host/notes.md');
    assert.match((await editor.hover('she'))!, /^she → Maria/);
  });

  test('a request that is under way when the engine changes is answered by the new one', async () => {
    await open(BOOK);
    const found = references('Maria');
    await editor.hover('Maria');
    editor.announceSettings({ antecedent: { engine: 'maxent' } });
    assert.ok((await found)!.length >= 2);
    assert.deepEqual(await editor.untilStatus('ready'), { uri: editor.document.uri, state: 'ready', engine: 'maxent' });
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
    assert.equal((await references('she slept'))?.length, 2);
  });

  test('a pinned chain is sent for each version, until it is unpinned', async () => {
    await open(STORY);
    assert.equal(await editor.connection.sendRequest(PinRequest, editor.at('she')), true);
    assert.equal(await editor.connection.sendRequest(PinRequest, editor.at('anked')), false);
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'she', 'her']);
    editor.replace('she lost', 'Tom found');
    editor.replace('Maria', 'At noon Maria');
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'her']);
    await editor.connection.sendRequest(PinRequest, { ...editor.at('her'), position: null });
    assert.equal(await pinned(), null);
  });

  test('a pin in a long document shows at once, and is completed later', async () => {
    await open(BOOK);
    await editor.connection.sendRequest(PinRequest, editor.at('she slept'));
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'she']);
    await editor.untilStatus('ready');
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'Maria', 'she']);
  });

  test('settings come from the initialization options, and then from what the editor announces', async () => {
    await open(STORY, { initializationOptions: { engine: 'maxent', hover: 'pronouns' } });
    assert.equal(await editor.hover('Maria'), undefined);
    assert.deepEqual(await editor.untilStatus('ready'), { uri: editor.document.uri, state: 'ready', engine: 'maxent' });
    editor.announceSettings({ antecedent: { hover: 'all' } });
    assert.match((await editor.hover('Maria'))!, /First mention/);
  });

  test('each document has its own settings, and they are followed without a restart', async () => {
    const settings: Record<string, object> = { 'file:///on.txt': {}, 'file:///off.txt': { enable: false } };
    editor = await Editor.start({ configuration: (uri) => settings[uri] });
    editor.open(STORY, 'plaintext', 'file:///on.txt');
    assert.ok(await editor.hover('she'));
    editor.open(STORY, 'plaintext', 'file:///off.txt');
    assert.equal(await editor.hover('she'), undefined);
    await editor.until(() => editor.statuses.some(({ uri, state }) => uri === 'file:///off.txt' && state === 'off'));
    settings['file:///off.txt'] = { engine: 'maxent' };
    editor.announceSettings(null);
    assert.ok(await editor.hover('she'));
    await editor.until(() => editor.statuses.some((status) => status.state === 'ready' && status.engine === 'maxent'));
  });

  test('malformed settings fall back to the defaults', async () => {
    await open(STORY, { initializationOptions: 'fast', configuration: () => ({ engine: 7, enable: 'no', hover: [], languages: { plaintext: 'pdf' } }) });
    assert.match((await editor.hover('she'))!, /^she → Maria/);
  });

  test('an editor that fails to give settings is served with the initial ones', async () => {
    await open(STORY, { configuration: () => assert.fail('no settings') });
    assert.match((await editor.hover('she'))!, /^she → Maria\n.*\nWhy/);
  });

  test('a setting maps other languages to a format', async () => {
    const text = '```\nMaria sang.\n```\n\nTom sang.';
    await open(text, { initializationOptions: { languages: { mdx: 'markdown' } } }, 'mdx');
    assert.equal(await editor.hover('Maria'), undefined);
    assert.ok(await editor.hover('Tom'));
    editor.open(text, 'constructor', 'file:///other');
    assert.equal(await editor.hover('Tom'), undefined);
  });

  test('a document over the limit is refused, and is read once it is shorter', async () => {
    const padding = ' '.repeat(5_000_000);
    await open(STORY + padding);
    assert.equal(await editor.hover('she'), undefined);
    assert.match(JSON.stringify(await editor.untilStatus('error')), /the limit is 5,000,000/);
    assert.equal(editor.messages.length, 0);
    await references('she');
    await references('she');
    assert.equal(editor.messages.length, 1);
    editor.replace(padding, '');
    assert.ok(await editor.hover('she'));
    await editor.untilStatus('ready');
  });

  test('it exits with 0 after a shutdown', async () => {
    await open(BOOK);
    await editor.connection.sendRequest(ShutdownRequest.type);
    await editor.connection.sendNotification(ExitNotification.type);
    assert.deepEqual(await once(editor.process, 'exit'), [0, null]);
  });

  test('it exits when its editor is gone', async () => {
    await open(BOOK);
    await editor.hover('Maria');
    editor.process.stdin.end();
    assert.deepEqual(await once(editor.process, 'exit'), [1, null]);
  });
});
