import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  CancellationToken, type ClientCapabilities, ConfigurationRequest, createProtocolConnection, DidChangeConfigurationNotification,
  DidChangeTextDocumentNotification, DidCloseTextDocumentNotification, DidOpenTextDocumentNotification, HoverRequest,
  InitializedNotification, InitializeRequest, type Location, type MarkupContent, PublishDiagnosticsNotification,
  type PublishDiagnosticsParams, type Range, ReferencesRequest, ShowMessageNotification, type TextDocumentPositionParams,
} from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ROOT } from '../../scripts/paths';
import { type Pinned, PinnedNotification, type Status, StatusNotification } from '../../server/src/lsp/protocol';

/** What VS Code declares of its Refactor Preview. */
export const PREVIEWING: ClientCapabilities = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true, changeAnnotationSupport: { groupsOnLabel: true } } },
  textDocument: { rename: { prepareSupport: true, honorsChangeAnnotations: true } },
};

export interface EditorOptions {
  /** What Node runs. A relative path is from `dist/`. */
  command?: string[];
  /** The path of the workspace's one folder. */
  folder?: string;
  capabilities?: ClientCapabilities;
  clientInfo?: { name: string };
  initializationOptions?: unknown;
  /** Answers `workspace/configuration` for a document. */
  configuration?: (uri: string) => unknown;
}

/** Waits for something that the server sends no word of. */
export async function until(holds: () => unknown): Promise<void> {
  while (!await holds()) await sleep(20, undefined, { ref: false });
}

/** A small editor around the built server. It has one current document. */
export class Editor {
  readonly process;
  readonly connection;
  readonly statuses: Status[] = [];
  readonly pins: Pinned[] = [];
  readonly diagnostics: PublishDiagnosticsParams[] = [];
  readonly messages: string[] = [];
  document = TextDocument.create('', '', 0, '');
  private readonly news = new EventEmitter();

  private constructor([script, ...parameters]: string[]) {
    this.process = spawn(process.execPath, [resolve(ROOT, 'dist', script), ...parameters], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.connection = createProtocolConnection(this.process.stdout, this.process.stdin);
    this.connection.onNotification(StatusNotification, (status) => this.receive(this.statuses, status));
    this.connection.onNotification(PinnedNotification, (pinned) => this.receive(this.pins, pinned));
    this.connection.onNotification(ShowMessageNotification.type, ({ message }) => this.receive(this.messages, message));
    this.connection.onNotification(PublishDiagnosticsNotification.type, (published) => this.receive(this.diagnostics, published));
    this.connection.listen();
  }

  static async start(options: EditorOptions = {}): Promise<Editor> {
    const { command = ['server.js'], folder, capabilities, clientInfo, initializationOptions, configuration } = options;
    const editor = new Editor(command);
    editor.connection.onRequest(ConfigurationRequest.type, ({ items }) => items.map(({ scopeUri }) => configuration!(scopeUri!)));
    await editor.connection.sendRequest(InitializeRequest.type, {
      processId: process.pid,
      rootUri: folder ? pathToFileURL(folder).href : null,
      capabilities: { workspace: { configuration: Boolean(configuration) }, ...capabilities },
      clientInfo,
      initializationOptions,
    });
    await editor.connection.sendNotification(InitializedNotification.type, {});
    return editor;
  }

  open(text: string, languageId = 'plaintext', uri = 'untitled:Untitled-1'): void {
    this.document = TextDocument.create(uri, languageId, 1, text);
    void this.connection.sendNotification(DidOpenTextDocumentNotification.type, { textDocument: { uri, languageId, version: 1, text } });
  }

  close(): void {
    void this.connection.sendNotification(DidCloseTextDocumentNotification.type, { textDocument: { uri: this.document.uri } });
  }

  /** Replaces the first place where some words stand, at or after an offset. */
  replace(words: string, text: string, from = 0): void {
    const { document } = this;
    const start = document.getText().indexOf(words, from);
    const contentChanges = [{ range: { start: document.positionAt(start), end: document.positionAt(start + words.length) }, text }];
    TextDocument.update(document, contentChanges, document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    void this.connection.sendNotification(DidChangeTextDocumentNotification.type, { textDocument, contentChanges });
  }

  announceSettings(settings: unknown): void {
    void this.connection.sendNotification(DidChangeConfigurationNotification.type, { settings });
  }

  /** The first place where some words stand, at or after an offset. */
  at(words: string, from = 0): TextDocumentPositionParams {
    const { document } = this;
    return { textDocument: { uri: document.uri }, position: document.positionAt(document.getText().indexOf(words, from)) };
  }

  async hover(words: string, from = 0): Promise<string | undefined> {
    const hover = await this.connection.sendRequest(HoverRequest.type, this.at(words, from));
    return (hover?.contents as MarkupContent | undefined)?.value;
  }

  references(words: string, token = CancellationToken.None): Promise<Location[] | null> {
    return this.connection.sendRequest(ReferencesRequest.type, { ...this.at(words), context: { includeDeclaration: true } }, token);
  }

  wordsOf(ranges: Range[]): string[] {
    return ranges.map((range) => this.document.getText(range));
  }

  /** Waits for notifications until `look` finds something. */
  async until<Found>(look: () => Found | undefined | false): Promise<Found> {
    for (;;) {
      const found = look();
      if (found) return found;
      await once(this.news, 'news');
    }
  }

  untilStatus(state: Status['state']): Promise<Status> {
    return this.until(() => this.statuses.at(-1)?.state === state && this.statuses.at(-1));
  }

  stop(): void {
    this.connection.dispose();
    this.process.kill();
  }

  private receive<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.news.emit('news');
  }
}
