import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CancellationTokenSource, LSPErrorCodes, ReferencesRequest, WorkDoneProgress } from 'vscode-languageserver-protocol/node';
import { URI } from 'vscode-uri';
import { ROOT } from '../../scripts/paths';
import { type Cast, CastRequest, ReportRequest, ScopeNotification, StepRequest } from '../../server/src/lsp/manuscript/cast-protocol';
import { filler } from '../unit/scripted';
import { Editor } from './editor';
import { Installation } from './installation';

const OPENING = 'Elizabeth Bennet opened the door. She smiled.';

suite('a manuscript', () => {
  let root: string;
  let folder: string;
  let editor: Editor;

  setup(() => {
    root = mkdtempSync(join(tmpdir(), 'antecedent-'));
    folder = join(root, 'novel');
    save({ '1.txt': OPENING, '2.txt': 'Lizzy met Tom.', '10.txt': 'Elizabeth slept.' });
  });

  teardown(() => {
    editor?.stop();
    rmSync(root, { recursive: true });
  });

  function save(files: Record<string, string | Buffer>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  }

  function uriOf(name: string): string {
    return URI.file(join(folder, name)).toString();
  }

  async function open(project: object = { manuscript: ['*.txt'] }, installation?: Installation) {
    save({ 'antecedent.json': JSON.stringify({ version: 1, ...project }) });
    editor = await (installation?.startEditor({ folder }) ?? Editor.start({ folder, initializationOptions: { engine: 'fast' } }));
    editor.open(OPENING, 'plaintext', uriOf('1.txt'));
  }

  async function cast(workDoneToken?: string, token = new CancellationTokenSource().token): Promise<Cast> {
    return (await editor.connection.sendRequest(CastRequest, { textDocument: { uri: uriOf('1.txt') }, workDoneToken }, token))!;
  }

  async function counts(): Promise<string[]> {
    return (await cast()).members.map(({ name, count }) => `${name} ${count}`);
  }

  async function references(words: string): Promise<string[]> {
    const context = { includeDeclaration: true };
    const found = await editor.connection.sendRequest(ReferencesRequest.type, { ...editor.at(words), context });
    return found!.map(({ uri, range }) => `${uri.split('/').at(-1)}:${range.start.character}`);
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

  test('lends references and steps its unopened files', async () => {
    await open();
    assert.deepEqual(await references('She'), ['1.txt:0', '1.txt:34', '2.txt:0', '10.txt:0']);
    const step = await editor.connection.sendRequest(StepRequest, { ...editor.at('She'), direction: 'next' });
    assert.equal(step?.location?.uri, uriOf('2.txt'));
    assert.deepEqual(await editor.connection.sendRequest(StepRequest, { ...editor.at('Elizabeth'), direction: 'previous' }), {});
    assert.equal(await editor.connection.sendRequest(StepRequest, { ...editor.at('pened'), direction: 'next' }), null);
  });

  test('is the open file alone if none is listed, and the writer is told', async () => {
    await open({});
    const told = new Promise((resolve) => editor.connection.onNotification(ScopeNotification, resolve));
    assert.deepEqual(await references('She'), ['1.txt:0', '1.txt:34']);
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

  test('starts no language model for its cast', async () => {
    const installation = new Installation();
    try {
      await open(undefined, installation);
      assert.deepEqual(await counts(), ['Elizabeth Bennet 4', 'Tom 1']);
      assert.ok(!installation.model);
    } finally {
      editor.stop();
      installation.remove();
    }
  });

  test('gets the same report from the server as from the command, which names a file that it leaves out', async () => {
    save({ '3.txt': '{\\rtf1 Tom bowed.}' });
    await open();
    const files = ['1.txt', '10.txt', '2.txt', '3.txt'].map((name) => join(folder, name));
    const command = [join(ROOT, 'dist', 'cli.js'), 'resolve', '--engine', 'fast', '--format', 'html', ...files];
    const { stdout, status } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    assert.equal(await editor.connection.sendRequest(ReportRequest, { textDocument: { uri: uriOf('1.txt') } }), stdout);
    assert.match(stdout, /Left out:<\/strong> 3\.txt: is a document/);
    assert.ok(!stdout.includes(root));
    assert.equal(status, 2);
  });
});
