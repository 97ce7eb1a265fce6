import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type AnnotatedTextEdit, ApplyWorkspaceEditRequest, CodeActionTriggerKind, ExecuteCommandRequest, PrepareRenameRequest, RenameRequest,
  ShowMessageRequest, type TextDocumentEdit, type WorkspaceEdit,
} from 'vscode-languageserver-protocol';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { PRONOUNS_KIND, REWRITE_PRONOUNS_COMMAND } from '../../server/src/lsp/rewriting/rewriting-protocol';
import { ASSISTED, Desk } from './desk';
import { type Editor, type EditorOptions, PREVIEWING, until } from './editor';

suite('Rewriting over the protocol', () => {
  const desk = new Desk();
  let editor: Editor;

  /** The story is opened, and the other files stay on disk. */
  async function start(text: string, project: object = {}, files: Record<string, string | object> = {}, options: EditorOptions = {}) {
    desk.folder.save({ 'antecedent.json': { version: 1, manuscript: ['**/*.md'], ...project }, ...files });
    editor = await desk.start({ text, name: 'a.md', capabilities: PREVIEWING, ...options });
  }

  function rename(words: string, newName: string) {
    return editor.connection.sendRequest(RenameRequest.type, { ...editor.at(words), newName });
  }

  async function changePronouns(words: string, pronouns: string): Promise<WorkspaceEdit> {
    let received: WorkspaceEdit = {};
    editor.connection.onRequest(ApplyWorkspaceEditRequest.type, ({ edit }) => {
      received = edit;
      return { applied: true };
    });
    const params = { command: REWRITE_PRONOUNS_COMMAND, arguments: [{ ...editor.at(words), pronouns }] };
    await editor.connection.sendRequest(ExecuteCommandRequest.type, params);
    return received;
  }

  /** Each file's text after the edits that are ticked in advance, and those of the groups with these words in their labels. */
  function applied({ documentChanges, changeAnnotations }: WorkspaceEdit, alsoTicked = /^$/): Record<string, string> {
    return Object.fromEntries((documentChanges as TextDocumentEdit[]).map(({ textDocument: { uri }, edits }) => {
      const ticked = (edits as AnnotatedTextEdit[]).filter(({ annotationId }) => {
        const { needsConfirmation, label } = changeAnnotations![annotationId];
        return !needsConfirmation || alsoTicked.test(label);
      });
      return [basename(uri), TextDocument.applyEdits(TextDocument.create(uri, '', 0, readFileSync(new URL(uri), 'utf8')), ticked)];
    }));
  }

  test('a rename names the version of each open file, and takes antecedent.json along', async () => {
    const corrections = [{ mention: 'Ann thanked Tom Hale, and [he] left', refersTo: 'Tom Hale' }];
    await start('Ann thanked Tom Hale, and he left.', {
      characters: [{ name: 'Tom Hale', aliases: ['Mr. Hale', 'Tommy'] }], files: { 'a.md': { corrections } },
    }, { 'b.md': 'Then Mr. Hale slept.' });
    const edit = (await rename('Tom', 'Joe Lee Grey'))!;
    assert.deepEqual((edit.documentChanges as TextDocumentEdit[]).map(({ textDocument }) => textDocument.version), [1, null, null]);
    const { 'antecedent.json': json, ...texts } = applied(edit);
    assert.deepEqual(texts, { 'a.md': 'Ann thanked Joe Lee Grey, and he left.', 'b.md': 'Then Mr. Grey slept.' });
    const { characters, files } = JSON.parse(json);
    assert.deepEqual(characters, [{ name: 'Joe Lee Grey', aliases: ['Mr. Grey', 'Tommy'] }]);
    assert.deepEqual(files['a.md'].corrections, [{ mention: 'Ann thanked Joe Lee Grey, and [he] left', refersTo: 'Joe Lee Grey' }]);
  });

  test('a quote follows just those edits that are ticked', async () => {
    await start('Maria said, "Oh!" She\'s lost her hat.', { files: { 'a.md': { corrections: [{ mention: 'said, "Oh!" [She]\'s lost her hat', refersTo: 'Maria' }] } } });
    const edit = await changePronouns('Maria', 'they/them');
    for (const [groups, expected] of [[/^$/, 'They\'ve lost her hat'], [/Maria/, 'They\'ve lost their hat']] as const) {
      const { 'a.md': text, 'antecedent.json': json } = applied(edit, groups);
      const { characters, files } = JSON.parse(json);
      assert.equal(text, `Maria said, "Oh!" ${expected}.`);
      assert.equal(files['a.md'].corrections[0].mention, `said, "Oh!" ${expected.replace('They', '[They]')}`);
      assert.deepEqual(characters, [{ name: 'Maria', pronouns: 'they/them' }]);
    }
  });

  const THANKED = { files: { 'a.md': { corrections: [{ mention: 'Ann thanked Tom, and [he] left', refersTo: null }] } } };
  const AS_VS_CODE = { capabilities: { ...ASSISTED, ...PREVIEWING } };

  test('a correction survives an edit that is ticked without its twin, and the Undo of that', async () => {
    await start('Ann thanked Tom, and he left.', THANKED, {}, AS_VS_CODE);
    desk.openProject();
    await rename('Tom', 'Joe');
    editor.replace('Tom', 'Joe');
    await until(() => desk.saved.includes('Ann thanked Joe, and [he] left'));
    assert.ok(await desk.isCorrected('he left'));
    editor.replace('Joe', 'Tom');
    await until(() => desk.saved.includes('Ann thanked Tom, and [he] left'));
    assert.deepEqual(editor.messages, []);
  });

  test('a correction survives a twin that is ticked without its edit', async () => {
    await start('Ann thanked Tom, and he left.', THANKED, {}, AS_VS_CODE);
    desk.save(applied((await rename('Tom', 'Joe'))!)['antecedent.json']);
    assert.match(desk.saved, /Joe/);
    desk.openProject();
    await until(() => desk.saved.includes('Ann thanked Tom, and [he] left'));
    assert.ok(await desk.isCorrected('he left'));
  });

  test('a file of the manuscript that has a nearer antecedent.json takes that along', async () => {
    await start('Tom came in.', {}, { 'part/a.md': 'Ann thanked Tom, and he left.', 'part/antecedent.json': { version: 1, ...THANKED } });
    const edit = (await rename('Tom', 'Joe'))!;
    assert.equal((edit.documentChanges as TextDocumentEdit[]).at(-1)!.textDocument.uri, desk.folder.uriOf('part/antecedent.json'));
    assert.match(applied(edit)['antecedent.json'], /Ann thanked Joe, and \[he\] left/);
  });

  test('a declared set can be replaced', async () => {
    await start('Sam came in. Xe takes xyr seat.', { characters: [{ name: 'Sam', pronouns: 'xe/xem' }] });
    assert.equal(applied(await changePronouns('Sam', 'they/them'), /Sam/)['a.md'], 'Sam came in. They take their seat.');
  });

  test('with the new pronouns declared already, the writer is asked for the old ones', async () => {
    await start('Sam came in. She takes her seat.', { characters: [{ name: 'Sam', pronouns: 'xe/xem' }] });
    editor.connection.onRequest(ShowMessageRequest.type, ({ actions }) => actions![0]);
    assert.deepEqual(applied(await changePronouns('Sam', 'xe/xem'), /she/), { 'a.md': 'Sam came in. Xe takes xyr seat.' });
  });

  test('each set is an action, but only when actions are asked for', async () => {
    await start('Maria came in.', { characters: [{ name: 'Sam', pronouns: 'xe/xem' }] });
    const offered = async (triggerKind: CodeActionTriggerKind) => (
      (await desk.actionsOn('Maria', PRONOUNS_KIND, triggerKind)).map(({ title }) => title.split(' ').at(-1))
    );
    assert.deepEqual(await offered(CodeActionTriggerKind.Invoked), ['she/her', 'he/him', 'they/them', 'xe/xem']);
    assert.deepEqual(await offered(CodeActionTriggerKind.Automatic), []);
  });

  test('a name in use brings a warning', async () => {
    await start('Tom Hale met James Grey.');
    await rename('Tom', 'James Hale');
    assert.match(await editor.until(() => editor.messages[0]), /in use already, for James Grey/);
  });

  test('a change to the text on the way refuses the rename', async () => {
    await start('Tom Hale came in.');
    const answer = rename('Tom', 'Joe Hale');
    editor.replace('Tom', 'So Tom');
    await assert.rejects(answer, /has changed meanwhile/);
  });

  test('an unopened file that an editor might misread is not edited', async () => {
    await start('Tom Hale came in.', {}, { 'b.md': Buffer.from('Then Tom Hale went to the café, and ordered a crème brûlée.', 'latin1') });
    await assert.rejects(rename('Tom', 'Joe Hale'), /b\.md .* not in UTF-8/);
  });

  const UNABLE: [string, EditorOptions][] = [
    ['an editor without a preview', { capabilities: { workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } } } }],
    ['Neovim, whatever it declares,', { clientInfo: { name: 'Neovim' } }],
  ];
  for (const [title, options] of UNABLE) {
    test(`${title} is refused`, async () => {
      await start('Maria shut her book.', {}, {}, options);
      await assert.rejects(editor.connection.sendRequest(PrepareRenameRequest.type, editor.at('Maria')), /no preview/);
      await assert.rejects(rename('Maria', 'Ann'), /no preview/);
      await assert.rejects(changePronouns('Maria', 'he/him'), /no preview/);
    });
  }
});
