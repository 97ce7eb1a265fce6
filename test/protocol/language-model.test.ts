import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CancellationTokenSource, DefinitionRequest, DocumentHighlightRequest, ExecuteCommandRequest, HoverRequest, LSPErrorCodes,
  WorkDoneProgress, WorkDoneProgressCancelNotification, WorkDoneProgressCreateRequest,
} from 'vscode-languageserver-protocol/node';
import { nativeFiles } from '../../scripts/runtimes';
import { CURRENT_TARGET, UNIVERSAL } from '../../scripts/targets';
import { READ_WHOLE_COMMAND } from '../../server/src/lsp/protocol';
import { filler } from '../unit/scripted';
import { type Editor, type EditorOptions, until } from './editor';
import { Installation } from './installation';

const STORY = 'Maria thanked Tom.\n\nThen she lost her key.';

/** Over 20,000 words. What is not prose makes it long at little cost. */
const BOOK = `Maria sang.\n\n${filler(100)}${'0 1 2 3 4 5 6 7 8 9 '.repeat(6000)}\n\n${filler(100)}Maria sat down, and she slept.`;

suite('the language model', () => {
  const installation = new Installation();
  let editor: Editor;

  teardown(() => editor?.stop());

  async function open(text: string, options?: EditorOptions) {
    editor = await installation.startEditor(options);
    editor.open(text);
  }

  /** Whether a request is still unanswered when a highlight, asked for later, has come back. */
  async function isWaiting(request: Promise<unknown>) {
    await until(() => installation.model);
    const highlight = editor.connection.sendRequest(DocumentHighlightRequest.type, editor.at('Maria'));
    return Promise.race([request.then(() => false), highlight.then((found) => found!.length > 0)]);
  }

  test('is the default, and its hover gives a confidence', async () => {
    await open(STORY);
    assert.match((await editor.hover('she'))!, /^she → Maria · \d+% sure\nAfter “Maria”, line 1 · mention 2 of 3\nPerson/);
  });

  test('gives the same results on one thread and on several', () => {
    const [one, several] = ['1', '3'].map((threads) => installation.resolve(filler(25) + STORY, '--format', 'json', '--threads', threads));
    assert.match(one.stdout, /"confidence"/);
    assert.equal(several.stdout, one.stdout);
  });

  test('runs as WebAssembly where the native runtime does not load, and --version says which runs', () => {
    const version = () => execFileSync(process.execPath, [installation.pathOf('dist/cli.js'), '--version'], { encoding: 'utf8' });
    if (CURRENT_TARGET !== UNIVERSAL) {
      assert.match(version(), new RegExp(`\nONNX Runtime [\\d.]+, native \\(${CURRENT_TARGET}\\)\n$`));
      const [, library] = nativeFiles(CURRENT_TARGET);
      rmSync(installation.pathOf(`dist/${library}`));
    }
    assert.match(version(), /, WebAssembly\n$/);
    assert.match(installation.resolve(STORY).stdout, /she \[→ Maria\]/);
  });

  test('makes the command fail with the cause when its file is damaged', () => {
    writeFileSync(installation.pathOf('server/models/encoder.onnx'), 'damaged');
    const { stdout, stderr, status } = installation.resolve(STORY);
    assert.deepEqual([stdout, status], ['', 2]);
    assert.match(stderr, /^antecedent: standard input: the language model failed \(.*encoder\.onnx.*\)\n$/);
  });

  for (const file of ['encoder.onnx', 'embeddings.onnx', 'subwords.bin']) {
    test(`gives way to fast in the editor, which is told once, when ${file} is damaged`, async () => {
      writeFileSync(installation.pathOf(`server/models/${file}`), 'damaged');
      await open(STORY);
      for (const words of ['she', 'her']) assert.match((await editor.hover(words))!, /→ (perhaps )?Maria/);
      assert.equal(editor.messages.length, 1);
      assert.ok(editor.messages[0].includes('using the fast engine') && editor.messages[0].includes(file), editor.messages[0]);
    });
  }

  for (const moment of ['reading', 'idle']) {
    test(`gives way to fast in every document, with one message, when its process dies while ${moment}`, async () => {
      installation.replaceModel();
      await open(STORY);
      if (moment === 'idle') await editor.hover('she');
      installation.hold(true);
      editor.open(`${STORY} It was lost.`, 'plaintext', 'untitled:other');
      const early = moment === 'reading' && editor.hover('she');
      await until(() => installation.model);
      process.kill(installation.model!, 'SIGKILL');
      await until(() => !installation.model);
      assert.match((await (early || editor.hover('she')))!, /→ (perhaps )?Maria/);
      const readyWithFast = () => editor.statuses.filter((status) => status.state === 'ready' && status.engine === 'fast');
      await editor.until(() => readyWithFast().length === 2);
      assert.equal(editor.messages.length, 1);
    });
  }

  test('starts with the first hover on prose, and stops when the last document closes', async () => {
    installation.replaceModel();
    await open(STORY);
    await editor.untilStatus('ready');
    await editor.connection.sendRequest(DocumentHighlightRequest.type, editor.at('she'));
    editor.open(`\`\`\`\ncode\n\`\`\`\n\n${STORY}`, 'markdown', 'untitled:other');
    await editor.hover('code');
    await editor.untilStatus('ready');
    assert.equal(installation.model, undefined);
    await editor.hover('she');
    editor.close();
    editor.open(STORY);
    await editor.untilStatus('ready');
    assert.ok(installation.model);
    editor.close();
    await until(() => !installation.model);
    assert.deepEqual(editor.messages, []);
  });

  test('stops when another engine is chosen, which answers the hover that was waiting', async () => {
    installation.replaceModel();
    installation.hold(true);
    await open(STORY);
    const hover = editor.hover('she');
    assert.ok(await isWaiting(hover));
    editor.announceSettings({ antecedent: { engine: 'hybrid' } });
    assert.match((await hover)!, /^she → Maria\n.*\nWhy/);
    await until(() => !installation.model);
    assert.deepEqual(editor.messages, []);
  });

  test('ends when the server is killed', async () => {
    await open(STORY);
    await editor.hover('she');
    editor.process.kill('SIGKILL');
    await until(() => !installation.model);
  });

  test('keeps a hover and a jump in a book waiting, but no highlight and no references', async () => {
    installation.replaceModel();
    installation.hold(true);
    await open(BOOK);
    const waiting = [editor.hover('she slept'), editor.connection.sendRequest(DefinitionRequest.type, editor.at('Maria sat'))];
    assert.ok((await editor.references('Maria'))!.length >= 2);
    assert.ok(await isWaiting(Promise.race(waiting)));
    installation.hold(false);
    assert.ok((await Promise.all(waiting)).every(Boolean));
  });

  test('keeps the references in a shorter text waiting', async () => {
    installation.replaceModel();
    installation.hold(true);
    await open(filler(150) + STORY);
    const found = editor.references('Maria');
    assert.ok(await isWaiting(found));
    installation.hold(false);
    assert.ok(await found);
  });

  test('holds up no request that is cancelled or overtaken by an edit', async () => {
    installation.replaceModel();
    installation.hold(true);
    await open(STORY);
    const source = new CancellationTokenSource();
    const cancelled = editor.connection.sendRequest(HoverRequest.type, editor.at('she'), source.token);
    const overtaken = editor.hover('her');
    assert.ok(await isWaiting(cancelled));
    source.cancel();
    await assert.rejects(cancelled, { code: LSPErrorCodes.RequestCancelled });
    editor.replace('Tom', 'Sam');
    await assert.rejects(overtaken, { code: LSPErrorCodes.ContentModified });
  });

  test('reads all of a chapter after one hover', async () => {
    installation.replaceModel();
    await open(`Maria sang.\n\n${filler(150)}Maria sat.`);
    assert.doesNotMatch((await editor.hover('Maria sat'))!, /mention \d/);
    await until(async () => /mention \d+ of/.test((await editor.hover('Maria sat'))!));
  });

  suite('on the command to read a whole book', () => {
    setup(() => {
      installation.replaceModel();
      installation.hold(true);
    });

    function readWhole(workDoneToken?: string, token = new CancellationTokenSource().token) {
      const params = { command: READ_WHOLE_COMMAND, arguments: [editor.document.uri], workDoneToken };
      return editor.connection.sendRequest(ExecuteCommandRequest.type, params, token);
    }

    test('it reports progress, goes on through an edit, and then hovers count mentions', async () => {
      await open(BOOK);
      const kinds: string[] = [];
      editor.connection.onProgress(WorkDoneProgress.type, 'token', ({ kind }) => void kinds.push(kind));
      const reading = readWhole('token');
      assert.ok(await isWaiting(reading));
      editor.replace('sang', 'sang, and Maria danced');
      // Work that ends within a moment reports nothing.
      await sleep(1500);
      installation.hold(false);
      await reading;
      assert.match(kinds.join(' '), /^begin (report )+end$/);
      assert.match((await editor.hover('Maria sat'))!, /mention \d+ of/);
    });

    test('an editor that shows no progress can cancel the request', async () => {
      await open(BOOK);
      const source = new CancellationTokenSource();
      const reading = readWhole(undefined, source.token);
      assert.ok(await isWaiting(reading));
      source.cancel();
      await assert.rejects(reading, { code: LSPErrorCodes.RequestCancelled });
    });

    test('an editor that sent no token is offered a progress bar, whose Cancel works', async () => {
      await open(BOOK, { capabilities: { window: { workDoneProgress: true } } });
      editor.connection.onRequest(WorkDoneProgressCreateRequest.type, ({ token }) => {
        editor.connection.onProgress(WorkDoneProgress.type, token, (news) => {
          if (news.kind === 'begin' && news.cancellable) void editor.connection.sendNotification(WorkDoneProgressCancelNotification.type, { token });
        });
      });
      await assert.rejects(readWhole(), { code: LSPErrorCodes.RequestCancelled });
    });

    test('closing the document ends it, and a closed one is refused', async () => {
      await open(BOOK);
      const reading = readWhole();
      assert.ok(await isWaiting(reading));
      editor.close();
      await assert.rejects(reading, { code: LSPErrorCodes.ContentModified });
      await assert.rejects(readWhole(), /the URI of an open document/);
    });
  });
});
