import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import pidtree from 'pidtree';
import {
  type CodeAction, CodeActionRequest, CodeActionTriggerKind, type Diagnostic, ExecuteCommandRequest, type TextDocumentEdit,
  TextDocumentSaveReason, WillSaveTextDocumentNotification,
} from 'vscode-languageserver-protocol';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { SET_PRESET_COMMAND } from '../../server/src/lsp/checks/check-protocol';
import { THINKING_PAUSE } from '../../server/src/lsp/live-analysis';
import { Editor } from './editor';
import { Folder } from './folder';

const GUIDE = 'Remove the disk from the drive and clean it.\n\nThe cache is cleared. This is slow.\n';

suite('checks in the server', () => {
  const folder = new Folder();
  let editor: Editor;
  teardown(() => editor.stop());

  async function open(name: string, languageId: string, project?: object, engine = 'fast'): Promise<void> {
    if (project) folder.save({ 'antecedent.json': { version: 1, ...project } });
    editor = await Editor.start({ folder: folder.path, initializationOptions: { engine } });
    editor.open(GUIDE, languageId, folder.uriOf(name));
  }

  const TECHNICAL = { checks: { presets: { '**': 'technical' } } };
  const published = () => editor.diagnostics.filter(({ uri }) => uri === editor.document.uri);

  /** Waits for so many findings in the current text. */
  function findings(count: number): Promise<Diagnostic[]> {
    return editor.until(() => {
      const last = published().at(-1);
      return last?.version === editor.document.version && last.diagnostics.length === count && last.diagnostics;
    });
  }

  function command(name: string, argument: unknown): Promise<unknown> {
    return editor.connection.sendRequest(ExecuteCommandRequest.type, { command: name, arguments: [argument] });
  }

  async function fixesAt(words: string): Promise<CodeAction[]> {
    const { textDocument, position } = editor.at(words);
    const context = { diagnostics: [], triggerKind: CodeActionTriggerKind.Automatic };
    const range = { start: position, end: position };
    return await editor.connection.sendRequest(CodeActionRequest.type, { textDocument, range, context }) as CodeAction[];
  }

  function resultOf({ edit }: CodeAction, document = editor.document): string {
    const change = (edit!.documentChanges as TextDocumentEdit[]).find(({ textDocument }) => textDocument.uri === document.uri)!;
    return TextDocument.applyEdits(document, change.edits as []);
  }

  test('without a preset there is no finding, and the language model is not started', async () => {
    await open('a.md', 'markdown', undefined, 'accurate');
    await editor.untilStatus('ready');
    await sleep(2 * THINKING_PAUSE);
    assert.deepEqual([await fixesAt('it.'), editor.diagnostics, await pidtree(editor.process.pid!)], [[], [], []]);
  });

  test('a preset that is chosen is saved, shows findings with their candidates, and can be turned off', async () => {
    await open('[a].md', 'markdown');
    const { uri } = editor.document;
    await command(SET_PRESET_COMMAND, { uri, preset: 'technical', scope: 'file' });
    const [ambiguous, bare] = await findings(2);
    assert.deepEqual([ambiguous.code, ambiguous.severity, bare.code, bare.severity], ['ambiguous', 3, 'bare-this', 2]);
    assert.deepEqual(editor.wordsOf(ambiguous.relatedInformation!.map(({ location }) => location.range)), ['the disk', 'the drive']);
    assert.deepEqual(JSON.parse(folder.read('antecedent.json')).checks, { presets: { '\\[a\\].md': 'technical' } });
    await command(SET_PRESET_COMMAND, { uri, preset: 'off', scope: 'file' });
    await findings(0);
  });

  test('an edit takes the old findings away at once, and closing takes the new ones', async () => {
    await open('a.md', 'markdown', TECHNICAL);
    await findings(2);
    editor.replace('Remove', '# Care\n\nRemove');
    await editor.hover('disk');
    assert.deepEqual(published().at(-1)!.diagnostics, []);
    assert.deepEqual(editor.wordsOf((await findings(1)).map(({ range }) => range)), ['This']);
    editor.close();
    await findings(0);
  });

  test('the sentence being typed is flagged only once the cursor has left it, or the writer saves', async () => {
    await open('a.md', 'markdown', TECHNICAL);
    await findings(2);
    editor.replace('slow', 'very slow');
    await findings(1);
    assert.deepEqual(await fixesAt('This'), []);
    await fixesAt('cache');
    await findings(2);
    assert.notDeepEqual(await fixesAt('This'), []);

    editor.replace('very', 'too');
    await findings(1);
    const save = (reason: TextDocumentSaveReason) => editor.connection.sendNotification(WillSaveTextDocumentNotification.type, { ...editor.at(''), reason });
    await save(TextDocumentSaveReason.AfterDelay);
    assert.deepEqual(await fixesAt('This'), []);
    await save(TextDocumentSaveReason.Manual);
    await findings(2);
  });

  for (const [name, languageId, comment] of [
    ['a.md', 'markdown', '<!-- antecedent-ignore -->'], ['a.mdx', 'markdown', '{/* antecedent-ignore */}'], ['a.txt', 'plaintext', '[antecedent-ignore]'],
  ]) {
    test(`in ${name}, there is a fix for each candidate and a comment that silences, and none is preferred`, async () => {
      await open(name, languageId, TECHNICAL);
      await findings(2);
      const fixes = await fixesAt('it.');
      assert.deepEqual(fixes.map((fix) => /clean (.*)\./.exec(resultOf(fix))![1]), ['the disk', 'the drive', `it${comment}`]);
      assert.deepEqual(fixes.filter(({ isPreferred, kind }) => isPreferred || kind !== 'quickfix'), []);
    });
  }

  test('a fix keeps a correction beside it true', async () => {
    const corrections = [{ mention: 'from [the drive] and clean it', refersTo: null }];
    await open('a.md', 'markdown', { ...TECHNICAL, files: { 'a.md': { corrections } } });
    await findings(2);
    const project = TextDocument.create(folder.uriOf('antecedent.json'), 'json', 0, folder.read('antecedent.json'));
    assert.match(resultOf((await fixesAt('it.'))[0], project), /\[the drive\] and clean the disk/);
  });
});
