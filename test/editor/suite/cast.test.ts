import assert from 'node:assert/strict';
import { commands, type Location, type TextEditor, type TreeItemLabel, window, workspace } from 'vscode';
import type { CastNode } from '../../../client/cast-tree';
import { closeEditors, eventually, extension, openProse, provide, putCursorOn, STORY, uriOf } from './editor';

const FILES = {
  'antecedent.json': JSON.stringify({ version: 1, manuscript: ['novel/*.txt'] }),
  'novel/2.txt': 'Elizabeth Bennet opened the door. She smiled at Tom.\n',
  'novel/10.txt': 'In London, Lizzy lost her key.\n',
};

function labelOf({ label }: CastNode): string {
  return typeof label === 'string' ? label : (label as TreeItemLabel).label;
}

/** What is under the node that some labels lead to. */
async function under(...labels: string[]): Promise<CastNode[]> {
  let nodes = await extension.exports.cast.getChildren();
  for (const label of labels) {
    const node = nodes.find((each) => labelOf(each) === label);
    assert.ok(node, `no ${label} in the cast`);
    nodes = await extension.exports.cast.getChildren(node);
  }
  return nodes;
}

function peopleBecome(expected: string[]): Promise<void> {
  return eventually(async () => assert.deepEqual((await under('People')).map((node) => `${labelOf(node)}: ${node.description}`), expected));
}

function selected(): string {
  const { document, selection } = window.activeTextEditor!;
  return `${workspace.asRelativePath(document.uri)}: ${document.getText(selection)}`;
}

suite('A manuscript', () => {
  let editor: TextEditor;

  setup(async () => {
    for (const [path, text] of Object.entries(FILES)) await workspace.fs.writeFile(uriOf(path), Buffer.from(text));
    editor = await window.showTextDocument(uriOf('novel/2.txt'));
    await eventually(async () => assert.equal((await provide<Location>('ReferenceProvider', editor.document, 'She')).length, 4));
  });

  teardown(async () => {
    await commands.executeCommand('workbench.view.explorer');
    await closeEditors();
  });

  suiteTeardown(async () => {
    for (const path of ['antecedent.json', 'novel']) await workspace.fs.delete(uriOf(path), { recursive: true });
  });

  test('has no cast until the view is opened, and then one that follows edits and new files', async () => {
    assert.deepEqual(await under(), []);
    await commands.executeCommand('antecedent.cast.focus');
    await peopleBecome(['Elizabeth Bennet: 4 · she/her · Lizzy', 'Tom: 1']);
    await editor.edit((edit) => edit.insert(editor.document.lineAt(0).range.end, ' Tom bowed.'));
    await peopleBecome(['Elizabeth Bennet: 4 · she/her · Lizzy', 'Tom: 2']);
    await workspace.fs.writeFile(uriOf('novel/11.txt'), Buffer.from('Tom slept.'));
    await peopleBecome(['Elizabeth Bennet: 4 · she/her · Lizzy', 'Tom: 3']);
    await workspace.fs.delete(uriOf('novel/11.txt'));
  });

  test('lists mentions in context, each a click away', async () => {
    await commands.executeCommand('antecedent.cast.focus');
    await eventually(async () => assert.deepEqual((await under('People', 'Elizabeth Bennet')).map(labelOf), ['novel/2.txt', 'novel/10.txt']));
    const [, { label, command }] = await under('People', 'Elizabeth Bennet', 'novel/10.txt');
    assert.deepEqual(label, { label: 'In London, Lizzy lost her key.', highlights: [[22, 25]] });
    await commands.executeCommand(command!.command, ...command!.arguments!);
    await eventually(() => assert.equal(selected(), 'novel/10.txt: her'));
  });

  test('says that a file outside it has a cast of its own', async () => {
    await commands.executeCommand('antecedent.cast.focus');
    await openProse(STORY);
    await eventually(async () => assert.deepEqual((await under('People')).map(labelOf), ['Maria', 'Tom']));
    assert.match(extension.exports.cast.view.message!, /^This file only: it is not in the manuscript/);
  });

  test('says in its view why its files cannot be listed', async () => {
    await workspace.fs.writeFile(uriOf('antecedent.json'), Buffer.from(JSON.stringify({ version: 1, manuscript: ['novel/2.txt/*.md'] })));
    await commands.executeCommand('antecedent.cast.focus');
    await eventually(() => assert.match(extension.exports.cast.view.message!, /not a directory/));
  });

  test('is stepped through, mention by mention', async () => {
    putCursorOn(editor, 'She');
    const steps = [['next', '10.txt: Lizzy'], ['next', '10.txt: her'], ['next', '10.txt: her'], ['previous', '10.txt: Lizzy'], ['first', '2.txt: Elizabeth Bennet']];
    for (const [direction, place] of steps) {
      await commands.executeCommand(`antecedent.${direction}Mention`);
      await eventually(() => assert.equal(selected(), `novel/${place}`));
    }
  });

  test('is written up as a report, which is shown', async () => {
    const report = uriOf('novel/report.html');
    await commands.executeCommand('antecedent.writeReport', { file: 'novel/report.html' });
    assert.match(Buffer.from(await workspace.fs.readFile(report)).toString(), /title="Elizabeth Bennet">Lizzy</);
    await eventually(() => assert.equal(window.tabGroups.activeTabGroup.activeTab?.label, 'report.html'));
  });
});
