import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commands, window } from 'vscode';
import { contributes } from '../../../package.json';
import { closeEditors, eventually, extension, hoverOn } from './editor';

suite('The package', () => {
  teardown(closeEditors);

  test('opens a sample story that is resolved at once', async () => {
    await commands.executeCommand('antecedent.openSample');
    const { document } = window.activeTextEditor!;
    await eventually(async () => assert.match(await hoverOn(document, 'She'), /^She → Margaret Doyle/));
  });

  test('has in its menus only commands that it lists', () => {
    const listed = new Set(contributes.commands.map(({ command }) => command));
    const items = Object.values<{ command?: string }[]>(contributes.menus).flat();
    assert.deepEqual(items.filter(({ command }) => command && !listed.has(command)), []);
  });

  test('has every command that it lists, and every file that its walkthrough shows', async () => {
    const registered = await commands.getCommands();
    assert.deepEqual(contributes.commands.filter(({ command }) => !registered.includes(command)), []);
    const files = contributes.walkthroughs[0].steps.map(({ media }) => media.image ?? media.markdown);
    assert.deepEqual(files.filter((file) => !existsSync(join(extension.extensionPath, file))), []);
  });
});
