import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CancellationTokenSource, LSPErrorCodes, WorkDoneProgress } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND } from '../../scripts/paths';
import { type Cast, CastRequest, ReportRequest, ScopeNotification, StepRequest } from '../../server/src/lsp/manuscript/cast-protocol';
import { filler } from '../unit/scripted';
import { Editor, until } from './editor';
import { Folder } from './folder';
import { Installation } from './installation';

const OPENING = 'Elizabeth Bennet opened the door. She smiled.';

suite('a manuscript', () => {
  /** The manuscript is in a folder within it, so that a file can lie outside. */
  const root = new Folder();
  const folder = root.pathOf('novel');
  const uriOf = (name: string) => root.uriOf(`novel/${name}`);
  let editor: Editor;

  setup(() => save({ '1.txt': OPENING, '2.txt': 'Lizzy met Tom.', '10.txt': 'Elizabeth slept.' }));
  teardown(() => editor.stop());

  function save(files: Record<string, string | Buffer | object>): void {
    for (const [name, content] of Object.entries(files)) root.save({ [`novel/${name}`]: content });
  }

  async function open(project: object = { manuscript: ['*.txt'] }, installation?: Installation) {
    save({ 'antecedent.json': { version: 1, ...project } });
    editor = await (installation?.startEditor({ folder }) ?? Editor.start({ folder, initializationOptions: { engine: 'fast' } }));
    editor.open(OPENING, 'plaintext', uriOf('1.txt'));
  }

  function report(): Promise<string | null> {
    return editor.connection.sendRequest(ReportRequest, { textDocument: { uri: uriOf('1.txt') } });
  }

  async function cast(workDoneToken?: string, token = new CancellationTokenSource().token): Promise<Cast> {
    return (await editor.connection.sendRequest(CastRequest, { textDocument: { uri: uriOf('1.txt') }, workDoneToken }, token))!;
  }

  async function counts(): Promise<string[]> {
    return (await cast()).members.map(({ name, count }) => `${name} ${count}`);
  }

  /** Each one's file, and its words. */
  async function references(words: string): Promise<string[]> {
    return (await editor.references(words))!.map(({ uri, range }) => {
      const name = uri.split('/').at(-1);
      return `${name}: ${TextDocument.create(uri, '', 0, root.read(`novel/${name}`)).getText(range)}`;
    });
  }

  /** The percentages that are reported for a token. Each file that is analysed adds at least one. */
  function progressOf(token: string, listen: () => void = () => undefined): number[] {
    const percentages: number[] = [];
    editor.connection.onProgress(WorkDoneProgress.type, token, (news) => {
      if (news.kind !== 'report') return;
      percentages.push(Math.round(news.percentage!));
      listen();
    });
    return percentages;
  }

  test('has its files glob by glob, in natural order, less those that are left out or lie outside', async () => {
    save({ 'prologue.md': 'Rain fell.', 'node_modules/3.txt': 'Rain fell.', '../private.txt': 'Anna slept.' });
    await open({ manuscript: ['prologue.md', '**/*.txt', '!2.txt', '../*.txt'] });
    const { files, scope } = await cast();
    assert.deepEqual(files.map(({ name }) => name), ['prologue.md', '1.txt', '10.txt']);
    assert.equal(scope, 'No file in the folder matches “../*.txt”.');
  });

  test('has each file once, however a glob spells its path', async () => {
    await open({ manuscript: ['./2.txt', '*.txt'] });
    editor.open('Lizzy met Anna.', 'plaintext', uriOf('2.txt'));
    assert.deepEqual((await cast()).files.map(({ name }) => name), ['2.txt', '1.txt', '10.txt']);
    assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Anna 1']);
  });

  test('lends references and steps its unopened files', async () => {
    await open();
    assert.deepEqual(await references('She'), ['1.txt: Elizabeth Bennet', '1.txt: She', '2.txt: Lizzy', '10.txt: Elizabeth']);
    const step = await editor.connection.sendRequest(StepRequest, { ...editor.at('She'), direction: 'next' });
    assert.equal(step?.location?.uri, uriOf('2.txt'));
    assert.deepEqual(await editor.connection.sendRequest(StepRequest, { ...editor.at('Elizabeth'), direction: 'previous' }), {});
    assert.equal(await editor.connection.sendRequest(StepRequest, { ...editor.at('pened'), direction: 'next' }), null);
  });

  test('is the open file alone if none is listed, and the writer is told', async () => {
    await open({});
    const told = new Promise((resolve) => editor.connection.onNotification(ScopeNotification, resolve));
    assert.deepEqual(await references('She'), ['1.txt: Elizabeth Bennet', '1.txt: She']);
    const scope = 'This file only: antecedent.json lists no manuscript.';
    assert.deepEqual(await told, { scope });
    assert.equal((await cast()).scope, scope);
  });

  test('has the unsaved text of an open file, and the saved text once that is closed', async () => {
    await open();
    editor.open('Lizzy met Anna.', 'plaintext', uriOf('2.txt'));
    assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Anna 1']);
    editor.close();
    assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Tom 1']);
  });

  test('applies declared aliases in unopened files', async () => {
    await open({ manuscript: ['*.txt'], characters: [{ name: 'Tom', aliases: ['the captain'] }] });
    save({ '3.txt': 'The captain bowed.' });
    assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Tom 2']);
  });

  test('decodes unopened files, and names one that it cannot', async () => {
    save({ '3.txt': Buffer.from('\uFEFFThen Tom bowed.', 'utf16le'), '4.txt': '{\\rtf1 Tom bowed.}' });
    await open();
    assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Tom 2']);
    assert.deepEqual((await cast()).unread, [{ name: '4.txt', cause: 'is a document in RTF format; save it as plain text' }]);
    await references('She');
    assert.match(await editor.until(() => editor.messages[0]), /^Antecedent left out 4\.txt: is a document/);
  });

  test('lets no file\'s name become a link or an icon in a message', async () => {
    save({ '[a](b) $(zap).txt': '{\\rtf1 Tom bowed.}' });
    await open();
    await references('She');
    assert.match(await editor.until(() => editor.messages[0]), /\[a\]\u2060\(b\) \$\u2060\(zap\)/);
  });

  test('leaves out a file that would make it too long', async () => {
    save({ '3.txt': ' '.repeat(5_000_000) });
    await open();
    assert.deepEqual((await cast()).unread, [{ name: '3.txt', cause: 'takes the manuscript past the limit of 5,000,000 characters' }]);
  });

  test('analyses again only the file that has changed, the second of three', async () => {
    await open();
    await cast();
    save({ '2.txt': 'Lizzy met Anna.' });
    const percentages = progressOf('again');
    await cast('again');
    assert.equal(percentages.at(-1), 67);
  });

  test('stops reading when that is cancelled', async () => {
    save({ '3.txt': filler(3000) });
    await open();
    const source = new CancellationTokenSource();
    progressOf('long', () => source.cancel());
    await assert.rejects(cast('long', source.token), { code: LSPErrorCodes.RequestCancelled });
  });

  test('gets the same report from the server as from the command, which names a file that it leaves out', async () => {
    save({ '3.txt': '{\\rtf1 Tom bowed.}' });
    await open();
    const files = ['1.txt', '10.txt', '2.txt', '3.txt'].map((name) => root.pathOf(`novel/${name}`));
    const command = [COMMAND, 'resolve', '--engine', 'fast', '--format', 'html', ...files];
    const { stdout, status } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    assert.equal(await report(), stdout);
    assert.match(stdout, /Left out:<\/strong> 3\.txt: is a document/);
    assert.ok(!stdout.includes(root.path));
    assert.equal(status, 2);
  });

  suite('with a language model', () => {
    const installation = new Installation();

    setup(() => installation.replaceModel());

    /** Asks for the report, and does something while the model is reading a file that is not open. */
    async function reportDespite(interruption: () => void): Promise<string | null> {
      installation.hold(true);
      await open({ manuscript: ['2.txt', '*.txt'] }, installation);
      const page = report();
      await until(() => installation.model);
      interruption();
      await editor.hover('opened');
      installation.hold(false);
      return page;
    }

    test('does not start it for the cast', async () => {
      await open(undefined, installation);
      assert.deepEqual((await cast()).members.map(({ name }) => name), ['Elizabeth Bennet', 'Tom']);
      assert.ok(!installation.model);
    });

    test('is reported whole although its last open file closes meanwhile, and the model then stops', async () => {
      assert.match((await reportDespite(() => editor.close()))!, /3 files, read by Antecedent’s accurate engine/);
      assert.deepEqual(editor.messages, []);
      await until(() => !installation.model);
    });

    test('is reported by the new engine alone if that is chosen meanwhile', async () => {
      const page = await reportDespite(() => editor.announceSettings({ antecedent: { engine: 'hybrid' } }));
      assert.match(page!, /3 files, read by Antecedent’s hybrid engine/);
      assert.equal(page, await report());
      assert.deepEqual(editor.messages, []);
    });
  });
});
