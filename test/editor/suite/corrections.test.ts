import assert from 'node:assert/strict';
import { commands, languages, type TextDocument, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import { actionsOn, closeEditors, eventually, hoverContents, hoverOn, openProse, positionOf, uriOf } from './editor';

const STORY = 'Ann was late. Maria came home. She smiled. Then she took her coat.\n';
const PROJECT = uriOf('antecedent.json');

async function onDisk(): Promise<string> {
  return Buffer.from(await workspace.fs.readFile(PROJECT)).toString();
}

async function correctToAnn(document: TextDocument): Promise<void> {
  const actions = await actionsOn(document, 'She');
  const { command, arguments: given = [] } = actions.find(({ title }) => title === '“She” refers to “Ann”')!.command!;
  await commands.executeCommand(command, ...given);
}

/** Does what a click on a link in a hover does. */
async function follow(label: string, document: TextDocument, word: string): Promise<void> {
  const [{ value }] = await hoverContents(document, word);
  const { path, query } = Uri.parse(new RegExp(`\\[${label}\\]\\((\\S+)`).exec(value)![1]);
  await commands.executeCommand(path, ...JSON.parse(decodeURIComponent(query)));
}

suite('A correction', () => {
  let document: TextDocument;

  setup(async () => {
    await workspace.fs.writeFile(PROJECT, Buffer.from('{ "version": 1 }\n'));
    ({ document } = await openProse(STORY, ' (50%).txt'));
  });

  teardown(async () => {
    await closeEditors();
    await workspace.fs.delete(PROJECT);
  });

  test('is saved in a new file, changes the pronouns after it, and is taken back from the hover', async () => {
    await workspace.fs.delete(PROJECT);
    await correctToAnn(document);
    assert.match(await onDisk(), /"mention": "late. Maria came home. \[She\] smiled/);
    await eventually(async () => assert.match(await hoverOn(document, 'her'), /^her → (perhaps )?Ann/));
    await follow('Take back', document, 'She');
    assert.doesNotMatch(await onDisk(), /mention/);
    await eventually(async () => assert.match(await hoverOn(document, 'her'), /^her → (perhaps )?Maria/));
  });

  test('leaves other unsaved changes to antecedent.json unsaved', async () => {
    const editor = await window.showTextDocument(PROJECT, { preview: false });
    await eventually(() => assert.equal(editor.document.getText(), '{ "version": 1 }\n'));
    await editor.edit((edit) => edit.insert(editor.document.positionAt(1), ' "mine": true,'));
    await correctToAnn(document);
    assert.match(editor.document.getText(), /"mine": true[^]*"refersTo": "Ann"/);
    assert.equal(await onDisk(), '{ "version": 1 }\n');
    assert.match(await hoverOn(document, 'She'), /your correction/);
  });

  test('follows its file to a new name, and is listed as stale once its words are gone', async () => {
    await correctToAnn(document);
    const renamed = uriOf('renamed.txt');
    const rename = new WorkspaceEdit();
    rename.renameFile(document.uri, renamed);
    await workspace.applyEdit(rename);
    const editor = await window.showTextDocument(renamed);
    await eventually(async () => assert.match(await onDisk(), /"renamed.txt"/));
    await eventually(async () => assert.match(await hoverOn(editor.document, 'She'), /your correction/));
    await editor.edit((edit) => edit.insert(positionOf(editor.document, 'smiled'), 'never '));
    await eventually(() => assert.match(languages.getDiagnostics(PROJECT).map(({ message }) => message).join(), /is stale/));
  });

  test('has a schema that the editor checks antecedent.json against', async () => {
    const editor = await window.showTextDocument(PROJECT);
    await editor.edit((edit) => edit.insert(editor.document.positionAt(1), ' "manuscript": 1,'));
    await eventually(() => assert.match(languages.getDiagnostics(PROJECT).map(({ message }) => message).join(), /Incorrect type/));
  });
});
