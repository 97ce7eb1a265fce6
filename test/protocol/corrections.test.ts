import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  ApplyWorkspaceEditRequest, type ClientCapabilities, type CodeAction, CodeActionRequest, CodeActionTriggerKind,
  DidChangeTextDocumentNotification, DidChangeWatchedFilesNotification, DidOpenTextDocumentNotification, DidRenameFilesNotification,
  ExecuteCommandRequest, PublishDiagnosticsNotification, ShowMessageRequest, type TextDocumentEdit, type TextEdit,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CORRECTIONS_CAPABILITY, InputRequest, SaveRequest } from '../../server/src/lsp/corrections/correction-protocol';
import { Editor } from './editor';
import { Folder } from './folder';

const STORY = 'Maria met Ann. She smiled. Then she took her coat.\n';
const CORRECTION = { mention: 'Maria met Ann. [She] smiled. Then she took', refersTo: 'Ann' };
const CORRECTED = { version: 1, files: { 'story.txt': { corrections: [CORRECTION] } } };
const ASSISTED: ClientCapabilities = { experimental: { [CORRECTIONS_CAPABILITY]: true }, textDocument: { hover: { contentFormat: ['markdown'] } } };

suite('Corrections', () => {
  const folder = new Folder();
  let editor: Editor;
  const onDisk = () => folder.read('antecedent.json');

  function save(project: object | string): void {
    folder.save({ 'antecedent.json': project });
  }

  async function start(text = STORY, capabilities?: ClientCapabilities): Promise<void> {
    folder.save({ 'story.txt': text });
    editor = await Editor.start({ folder: folder.path, capabilities, initializationOptions: { engine: 'fast' } });
    editor.open(text, 'plaintext', folder.uriOf('story.txt'));
  }

  async function actionsOn(words: string, triggerKind?: CodeActionTriggerKind): Promise<CodeAction[]> {
    const { textDocument, position } = editor.at(words);
    const context = { diagnostics: [], only: ['refactor.correct'], triggerKind };
    const params = { textDocument, range: { start: position, end: position }, context };
    return await editor.connection.sendRequest(CodeActionRequest.type, params) as CodeAction[];
  }

  async function run({ command }: CodeAction): Promise<void> {
    await editor.connection.sendRequest(ExecuteCommandRequest.type, command!);
  }

  /** Runs a code action, and answers its question with the choice that begins with some words. */
  async function say(words: string, title: string, answer = ''): Promise<void> {
    editor.connection.onRequest(ShowMessageRequest.type, ({ actions }) => actions!.find((each) => each.title.startsWith(answer)) ?? null);
    const actions = await actionsOn(words);
    await run(actions.find((action) => action.title === title) ?? assert.fail(actions.map((action) => action.title).join('\n')));
  }

  const correct = () => say('She', '“She” refers to “Ann”');

  /** Opens antecedent.json with this text, which need not be the saved one. */
  function openProject(text: string): TextDocument {
    const uri = folder.uriOf('antecedent.json');
    const document = TextDocument.create(uri, 'json', 1, text);
    void editor.connection.sendNotification(DidOpenTextDocumentNotification.type, { textDocument: { uri, languageId: 'json', version: 1, text } });
    editor.connection.onRequest(SaveRequest, () => (save(document.getText()), true));
    editor.connection.onRequest(ApplyWorkspaceEditRequest.type, ({ edit }) => {
      const [{ textDocument, edits }] = edit.documentChanges as TextDocumentEdit[];
      assert.equal(textDocument.version, document.version);
      const contentChanges = (edits as TextEdit[]).map(({ range, newText }) => ({ range, text: newText }));
      const { version } = TextDocument.update(document, contentChanges, document.version + 1);
      void editor.connection.sendNotification(DidChangeTextDocumentNotification.type, { textDocument: { uri, version }, contentChanges });
      return { applied: true };
    });
    return document;
  }

  function nextProblems(): Promise<string[]> {
    return new Promise((resolve) => editor.connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
      if (uri === folder.uriOf('antecedent.json')) resolve(diagnostics.map(({ message }) => String(message)));
    }));
  }

  function resolve(name: string) {
    const command = [join(__dirname, '..', '..', 'dist', 'cli.js'), 'resolve', '--engine', 'fast', '--format', 'json', name];
    return spawnSync(process.execPath, command, { cwd: folder.path, encoding: 'utf8' });
  }

  teardown(() => editor?.stop());

  test('one is on disk at once, holds for the pronouns after it in the editor and the command, and can be taken back', async () => {
    await start();
    assert.match((await editor.hover('her'))!, /Maria/);
    await correct();
    assert.deepEqual(JSON.parse(onDisk()), CORRECTED);
    assert.match((await editor.hover('She'))!, /^She → Ann · your correction/);
    assert.match((await editor.hover('her'))!, /^her → (perhaps )?Ann/);
    const { mentions } = JSON.parse(resolve('story.txt').stdout).entities[1];
    assert.deepEqual(mentions.map(({ text }: { text: string }) => text), ['Ann', 'She', 'she', 'her']);
    await say('She', 'Take back your correction of “She”');
    assert.match((await editor.hover('her'))!, /^her → (perhaps )?Maria/);
  });

  test('none is offered unasked', async () => {
    await start();
    assert.deepEqual(await actionsOn('She', CodeActionTriggerKind.Automatic), []);
  });

  test('the writer can say who is the same, who narrates, and what pronouns someone has', async () => {
    await start('Dr. Jekyll left. I saw Mr. Hyde with Robin. A lodger slept.');
    await say('Mr. Hyde', '“Mr. Hyde” is the same person as…', 'Dr. Jekyll');
    await say('lodger', '“A lodger” is the same person as…', 'Dr. Jekyll');
    await say('Robin', 'Declare the pronouns of “Robin”…', 'they');
    await say('I saw', 'This file is narrated by…', 'Robin');
    assert.deepEqual(JSON.parse(onDisk()), {
      version: 1,
      characters: [{ name: 'Dr. Jekyll', aliases: ['Mr. Hyde'] }, { name: 'Robin', pronouns: 'they/them' }],
      files: { 'story.txt': { narrator: 'Robin', corrections: [{ mention: 'Mr. Hyde with Robin. [A lodger] slept', refersTo: 'Dr. Jekyll' }] } },
    });
    assert.match((await editor.hover('I saw'))!, /^I → Robin/);
    assert.deepEqual(editor.messages, []);
  });

  test('a question that is declined, or a text that has changed, leaves no file behind', async () => {
    await start();
    await say('She', '“She” refers to…', 'Nobody');
    const [action] = await actionsOn('She');
    editor.replace('Maria', 'Later, Maria');
    await run(action);
    assert.match(editor.messages.join(), /text has changed/);
    assert.ok(!existsSync(folder.pathOf('antecedent.json')));
  });

  test('an open file is changed through the editor, and saved if it had no other changes', async () => {
    save('{ "version": 1, "mine": true }');
    await start(STORY, ASSISTED);
    openProject(onDisk());
    await correct();
    editor.connection.onRequest(InputRequest, () => 'Nan, the cook');
    await say('Ann', 'Declare aliases of “Ann”…');
    assert.deepEqual(JSON.parse(onDisk()), { ...CORRECTED, mine: true, characters: [{ name: 'Ann', aliases: ['Nan', 'the cook'] }] });
    assert.deepEqual(editor.messages, []);
  });

  test('unsaved changes count at once, survive a correction, and are not saved by it', async () => {
    save('{ "version": 1 }');
    await start(STORY, ASSISTED);
    const characters = [{ name: 'Maria Olsen' }];
    const document = openProject(JSON.stringify({ version: 1, characters }));
    assert.match((await editor.hover('She'))!, /Maria Olsen/);
    await correct();
    assert.deepEqual(JSON.parse(document.getText()), { ...CORRECTED, characters });
    assert.equal(onDisk(), '{ "version": 1 }');
    assert.match(editor.messages.join(), /Save it to keep/);
  });

  for (const [kind, text, cause] of [['malformed', '{ "version": 1,', /not JSON/], ['newer', '{ "version": 2 }', /newer release/]] as const) {
    test(`a ${kind} file is reported by the server and the command, and never written to`, async () => {
      save(text);
      await start();
      const problems = nextProblems();
      await correct();
      assert.match(editor.messages.join(), cause);
      assert.match((await problems).join(), cause);
      assert.equal(onDisk(), text);
      const { status, stderr } = resolve('story.txt');
      assert.equal(status, 2);
      assert.match(stderr, /antecedent\.json:1: /);
    });
  }

  test('one survives edits elsewhere, is listed as stale while its words are gone, and is kept', async () => {
    save(CORRECTED);
    await start();
    editor.replace('Maria', 'It rained.\n\nMaria');
    assert.match((await editor.hover('She'))!, /your correction/);
    editor.replace('smiled', 'frowned');
    assert.match((await nextProblems()).join(), /is stale: its words are no longer in story\.txt/);
    editor.replace('frowned', 'smiled');
    assert.deepEqual(await nextProblems(), []);
    assert.deepEqual(JSON.parse(onDisk()), CORRECTED);

    folder.save({ 'story.txt': 'Maria left.' });
    const { status, stderr } = resolve('story.txt');
    assert.equal(status, 0);
    assert.match(stderr, /story\.txt: a correction in antecedent\.json is stale/);
  });

  test('a change on disk is followed', async () => {
    await start();
    await editor.hover('She');
    save(CORRECTED);
    await editor.connection.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri: folder.uriOf('antecedent.json'), type: 1 }] });
    while (!(await editor.hover('She'))!.includes('your correction'));
  });

  test('a file that is deleted no longer counts, though the editor still has it open', async () => {
    save(CORRECTED);
    await start(STORY, ASSISTED);
    openProject(onDisk());
    assert.match((await editor.hover('She'))!, /your correction/);
    rmSync(folder.pathOf('antecedent.json'));
    await say('Ann', '“Ann” narrates this file');
    assert.deepEqual(JSON.parse(onDisk()), { version: 1, files: { 'story.txt': { narrator: 'Ann' } } });
  });

  test('they follow a renamed file, where the command finds them from a folder below', async () => {
    save(CORRECTED);
    await start();
    await editor.hover('She');
    folder.save({ 'part/one.txt': STORY });
    await editor.connection.sendNotification(DidRenameFilesNotification.type, { files: [{ oldUri: folder.uriOf('story.txt'), newUri: folder.uriOf('part/one.txt') }] });
    while ((await editor.hover('She'))!.includes('your correction'));
    assert.match(resolve('part/one.txt').stdout, /"corrected":true/);
  });

  test('outside a folder they last until the document closes, and the writer is told once', async () => {
    await start();
    editor.open(STORY);
    await correct();
    await say('her', '“her” refers to nothing');
    assert.match((await editor.hover('She'))!, /your correction/);
    assert.deepEqual(editor.messages.map((message) => /until you close it/.test(message)), [true]);
    editor.close();
    editor.open(STORY);
    assert.doesNotMatch((await editor.hover('She'))!, /your correction/);
    assert.ok(!existsSync(folder.pathOf('antecedent.json')));
  });

  test('the only links in a hover are its own, whatever the names of the file and the character', async () => {
    save({ version: 1, characters: [{ name: '[x](command:antecedent.amend) <a href="y">', aliases: ['Maria'] }] });
    await start(STORY, ASSISTED);
    editor.open(STORY, 'plaintext', `${folder.uriOf('a')}) [z](b.txt`);
    const links = [...(await editor.hover('She'))!.matchAll(/(?<!\\)\[(.*?)\]\((\S*)/g)];
    assert.deepEqual(links.map(([, label]) => label), ['Refers to…', 'Refers to nothing', 'More…']);
    for (const [, , address] of links) assert.match(address, /^command:antecedent\.amend\?[\w%.-]+$/);
  });
});
