import assert from 'node:assert/strict';
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import {
  ApplyWorkspaceEditRequest, type ClientCapabilities, type CodeAction, CodeActionRequest, CodeActionTriggerKind,
  DidChangeTextDocumentNotification, DidOpenTextDocumentNotification, ExecuteCommandRequest, PublishDiagnosticsNotification,
  ShowMessageRequest, type TextDocumentEdit, type TextEdit,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ROOT } from '../../scripts/paths';
import { CORRECTIONS_CAPABILITY, SaveRequest } from '../../server/src/lsp/corrections/correction-protocol';
import { Editor, type EditorOptions } from './editor';
import { Folder } from './folder';

export const STORY = 'Maria met Ann. She smiled. Then she took her coat.\n';
/** What antecedent.json holds after `correct`. */
export const CORRECTED = {
  version: 1, files: { 'story.txt': { corrections: [{ mention: 'Maria met Ann. [She] smiled. Then she took', refersTo: 'Ann' }] } },
};

/** What VS Code declares for corrections. */
export const ASSISTED: ClientCapabilities = {
  experimental: { [CORRECTIONS_CAPABILITY]: true }, textDocument: { hover: { contentFormat: ['markdown'] } },
};

/** A folder, an editor on it, and what a writer does there with antecedent.json. Make it in the body of a suite. */
export class Desk {
  editor!: Editor;
  readonly folder: Folder;

  constructor() {
    teardown(() => this.editor.stop());
    this.folder = new Folder();
  }

  /** The text of antecedent.json on disk. */
  get saved(): string {
    return this.folder.read('antecedent.json');
  }

  save(project: object | string): void {
    this.folder.save({ 'antecedent.json': project });
  }

  /** Saves a story, and opens it. */
  async start({ text = STORY, name = 'story.txt', ...options }: EditorOptions & { text?: string; name?: string } = {}): Promise<Editor> {
    this.folder.save({ [name]: text });
    this.editor = await Editor.start({ folder: this.folder.path, initializationOptions: { engine: 'fast' }, ...options });
    this.editor.open(text, name.endsWith('.md') ? 'markdown' : 'plaintext', this.folder.uriOf(name));
    return this.editor;
  }

  async actionsOn(words: string, kind = 'refactor.correct', triggerKind?: CodeActionTriggerKind): Promise<CodeAction[]> {
    const { textDocument, position } = this.editor.at(words);
    const params = { textDocument, range: { start: position, end: position }, context: { diagnostics: [], only: [kind], triggerKind } };
    return await this.editor.connection.sendRequest(CodeActionRequest.type, params) as CodeAction[];
  }

  async run({ command }: CodeAction): Promise<void> {
    await this.editor.connection.sendRequest(ExecuteCommandRequest.type, command!);
  }

  /** Runs a code action, and answers its question with the choice that begins with some words. */
  async say(words: string, title: string, answer = ''): Promise<void> {
    this.editor.connection.onRequest(ShowMessageRequest.type, ({ actions }) => (
      actions!.find((each) => each.title.startsWith(answer)) ?? null
    ));
    const actions = await this.actionsOn(words);
    await this.run(actions.find((action) => action.title === title) ?? assert.fail(actions.map((action) => action.title).join('\n')));
  }

  correct(): Promise<void> {
    return this.say('She', '“She” refers to “Ann”');
  }

  async isCorrected(words = 'She'): Promise<boolean> {
    return (await this.editor.hover(words))!.includes('your correction');
  }

  /** Opens antecedent.json with this text, which need not be the saved one, and lets the server edit and save it. */
  openProject(text = this.saved): TextDocument {
    const { connection } = this.editor;
    const uri = this.folder.uriOf('antecedent.json');
    const document = TextDocument.create(uri, 'json', 1, text);
    void connection.sendNotification(DidOpenTextDocumentNotification.type, { textDocument: { uri, languageId: 'json', version: 1, text } });
    connection.onRequest(SaveRequest, () => {
      this.save(document.getText());
      return true;
    });
    connection.onRequest(ApplyWorkspaceEditRequest.type, ({ edit }) => {
      const [{ textDocument, edits }] = edit.documentChanges as TextDocumentEdit[];
      assert.equal(textDocument.version, document.version);
      const contentChanges = (edits as TextEdit[]).map(({ range, newText }) => ({ range, text: newText }));
      const { version } = TextDocument.update(document, contentChanges, document.version + 1);
      void connection.sendNotification(DidChangeTextDocumentNotification.type, { textDocument: { uri, version }, contentChanges });
      return { applied: true };
    });
    return document;
  }

  /** The next list of problems that the server sends for antecedent.json. */
  nextProblems(): Promise<string[]> {
    return new Promise((resolve) => this.editor.connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
      if (uri === this.folder.uriOf('antecedent.json')) resolve(diagnostics.map(({ message }) => String(message)));
    }));
  }

  /** Runs the command on a file. */
  resolve(name: string): SpawnSyncReturns<string> {
    const command = [join(ROOT, 'dist', 'cli.js'), 'resolve', '--engine', 'fast', '--format', 'json', name];
    return spawnSync(process.execPath, command, { cwd: this.folder.path, encoding: 'utf8' });
  }
}
