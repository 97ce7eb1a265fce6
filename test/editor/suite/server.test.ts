import assert from 'node:assert/strict';
import childProcess from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { commands, window } from 'vscode';
import { closeEditors, eventually, extension, hoverOn, openFile, openProse, statusBecomes, STORY, windowOfExtension } from './editor';

suite('The server', () => {
  teardown(async () => {
    mock.restoreAll();
    await closeEditors();
  });

  test('starts for the first prose, and not for code or an output channel', async () => {
    const fork = mock.method(childProcess, 'fork');
    const starts = (): number => fork.mock.calls.filter((call) => String(call.arguments[0]).startsWith(extension.extensionPath)).length;
    await openFile('echo she\n', '.sh');
    await extension.activate();
    const output = window.createOutputChannel('Story', 'plaintext');
    output.append(STORY);
    output.show();
    await eventually(() => assert.ok(window.visibleTextEditors.some((editor) => editor.document.uri.scheme === 'output')));
    await commands.executeCommand('antecedent.restart');
    assert.equal(starts(), 0);
    output.dispose();
    await openProse(STORY);
    assert.equal(starts(), 1);
  });

  test('says once why it cannot start, and starts when asked again', async () => {
    const { document } = await openProse(STORY);
    const bundle = join(extension.extensionPath, 'dist', 'server.js');
    const messages = mock.method(windowOfExtension, 'showErrorMessage', async () => undefined);
    renameSync(bundle, `${bundle}.away`);
    await commands.executeCommand('antecedent.restart');
    renameSync(`${bundle}.away`, bundle);
    await statusBecomes('');
    await commands.executeCommand('antecedent.restart');
    await eventually(async () => assert.match(await hoverOn(document, 'She'), /Maria/));
    assert.equal(messages.mock.callCount(), 1);
    assert.match(messages.mock.calls[0].arguments[0]!, /could not start: .*Cannot find module .*server\.js/);
  });
});
