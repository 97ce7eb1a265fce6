import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type CancellationToken, EventEmitter, type LogOutputChannel, window } from 'vscode';
import { type DocumentSelector, ExecuteCommandRequest, WorkDoneProgress } from 'vscode-languageclient/node';
import {
  type ExportParams, ExportRequest, type Pinned, PinnedNotification, type PinParams, PinRequest, READ_WHOLE_COMMAND, type Status,
  StatusNotification,
} from '../server/src/lsp/protocol';
import { Connection } from './connection';
import { documentSelector, hasDocumentToServe } from './documents';

/** Keeps the language server running while it is needed, and relays what it says. */
export class Server {
  private readonly status = new EventEmitter<Status>();
  private readonly pinned = new EventEmitter<Pinned>();
  private readonly ended = new EventEmitter<void>();
  readonly onStatus = this.status.event;
  readonly onPinned = this.pinned.event;
  /** All that the server said is void from then on. */
  readonly onEnded = this.ended.event;

  /** A failed one stays here, so that only the user starts it again. */
  private connection: Connection | undefined;
  /** Starts and stops must not overlap. */
  private queue = Promise.resolve();

  constructor(private readonly module: string, private readonly log: LogOutputChannel) {}

  /** Starts the server for the first document, and again when the kinds of document to serve have changed. */
  update(): Promise<void> {
    return this.inTurn(async () => {
      if (this.connection && isDeepStrictEqual(this.connection.clientOptions.documentSelector, documentSelector())) return;
      await this.disconnect();
      if (hasDocumentToServe()) await this.connect(documentSelector());
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.disconnect());
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.update();
  }

  async pin(params: PinParams): Promise<boolean> {
    await this.queue;
    const { connection } = this;
    if (!connection?.isRunning()) return false;
    // A keystroke that overtakes the request is no error.
    return connection.sendRequest(PinRequest, params).catch((error) => connection.handleFailedRequest(PinRequest, undefined, error, false));
  }

  async readWhole(uri: string, onProgress: (percent: number) => void, token: CancellationToken): Promise<void> {
    await this.queue;
    const { connection } = this;
    if (!connection?.isRunning()) return;
    const workDoneToken = randomUUID();
    const listening = connection.onProgress(WorkDoneProgress.type, workDoneToken, (news) => {
      if (news.kind === 'report') onProgress(news.percentage ?? 0);
    });
    const params = { command: READ_WHOLE_COMMAND, arguments: [uri], workDoneToken };
    // Cancelling and closing the document end it too, and are no errors. The server itself tells of any other cause.
    await connection.sendRequest(ExecuteCommandRequest.type, params, token).catch((error: Error) => this.log.info(error.message));
    listening.dispose();
  }

  async export(params: ExportParams): Promise<string | null> {
    await this.queue;
    return this.connection?.isRunning() ? this.connection.sendRequest(ExportRequest, params) : null;
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    return this.queue = this.queue.then(step).catch((error: Error) => this.log.error(error));
  }

  private async connect(selector: DocumentSelector): Promise<void> {
    const connection = this.connection = new Connection(this.module, selector, this.log);
    connection.onNotification(StatusNotification, (status) => this.status.fire(status));
    connection.onNotification(PinnedNotification, (pinned) => this.pinned.fire(pinned));
    try {
      await connection.start();
      void connection.ended.then((cause) => this.fail(connection, 'stopped', cause));
    } catch (error) {
      void this.fail(connection, 'could not start', await connection.ended ?? (error as Error).message);
    }
  }

  private async disconnect(): Promise<void> {
    const { connection } = this;
    if (!connection) return;
    this.connection = undefined;
    try {
      if (connection.isRunning()) await connection.dispose();
    } finally {
      this.ended.fire();
    }
  }

  private async fail(connection: Connection, what: string, cause = 'its process ended'): Promise<void> {
    if (connection !== this.connection) return;
    this.ended.fire();
    const choice = await window.showErrorMessage(`Antecedent's server ${what}: ${cause}`, 'Restart', 'Show Log');
    if (choice === 'Restart') await this.restart();
    if (choice === 'Show Log') this.log.show();
  }
}
