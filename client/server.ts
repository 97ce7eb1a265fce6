import { isDeepStrictEqual } from 'node:util';
import { EventEmitter, type LogOutputChannel, window } from 'vscode';
import type { DocumentSelector, RequestType } from 'vscode-languageclient/node';
import { ChainsChangedNotification, ScopeNotification } from '../server/src/lsp/manuscript/cast-protocol';
import { PresetNotification, type PresetState } from '../server/src/lsp/checks/check-protocol';
import { type Pinned, PinnedNotification, type Status, StatusNotification } from '../server/src/lsp/protocol';
import { Connection } from './connection';
import { documentSelector, hasDocumentToServe, hasProject } from './documents';
import { showHint } from './hint';
import { sendWatched, type Watch } from './progress';

/** Keeps the language server running while it is needed, and relays what it says. */
export class Server {
  private readonly status = new EventEmitter<Status>();
  private readonly pinned = new EventEmitter<Pinned>();
  private readonly chainsChanged = new EventEmitter<void>();
  private readonly preset = new EventEmitter<PresetState>();
  private readonly ended = new EventEmitter<void>();
  readonly onStatus = this.status.event;
  readonly onPinned = this.pinned.event;
  readonly onChainsChanged = this.chainsChanged.event;
  readonly onPreset = this.preset.event;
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
      if (hasDocumentToServe() || await hasProject()) await this.connect(documentSelector());
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.disconnect());
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.update();
  }

  /** Undefined if the server is not running, or if Cancel, an edit or closing the document ends the request. Those are no errors. */
  async ask<Params extends object, Result>(
    type: RequestType<Params, Result, void>, params: Params, watch?: Watch,
  ): Promise<Result | undefined> {
    await this.queue;
    const { connection } = this;
    if (!connection?.isRunning()) return undefined;
    const answer = watch ? sendWatched(connection, type, params, watch) : connection.sendRequest<Result>(type.method, params);
    return answer.catch((error) => connection.handleFailedRequest(type, watch?.token, error, undefined));
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    return this.queue = this.queue.then(step).catch((error: Error) => this.log.error(error));
  }

  private async connect(selector: DocumentSelector): Promise<void> {
    const connection = this.connection = new Connection(this.module, selector, this.log);
    connection.onNotification(StatusNotification, (status) => this.status.fire(status));
    connection.onNotification(PinnedNotification, (pinned) => this.pinned.fire(pinned));
    connection.onNotification(ChainsChangedNotification, () => this.chainsChanged.fire());
    connection.onNotification(PresetNotification, (state) => this.preset.fire(state));
    connection.onNotification(ScopeNotification, ({ scope }) => showHint(scope));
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
