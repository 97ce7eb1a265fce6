import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CancellationToken, type Connection, LSPErrorCodes, type Range, ResponseError, type TextDocumentContentChangeEvent,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import { messageOf } from '../base/display';
import type { Span } from '../base/span';
import type { EngineName } from '../engines/names';
import { LanguageModelError } from '../host/language-model/client';
import type { Projects } from './corrections/projects';
import { LiveAnalysis, type Method, THINKING_PAUSE } from './live-analysis';
import { type Pace, PendingRequests } from './pending-requests';
import { PinnedChain } from './pinned-chain';
import { rangeIn } from './positions';
import { DEFAULT_SETTINGS, type Settings } from './protocol';
import { Reporter } from './reporter';
import type { Scheduler } from './scheduler';
import { formatOf } from './settings';

export interface Manner extends Pace {
  /** The user asked for it by a command, and so is told why it fails. Hovers and highlights fail quietly. */
  deliberate?: boolean;
  /** It shows that the user wants answers here, so a language model may read on. Merely opening a file never starts one. */
  attentive?: boolean;
}

type Request<Result> = (readings: Readings, pause: Pause) => Promise<Result | undefined>;

/** What all the open documents share. */
export interface Surroundings {
  readonly connection: Connection;
  readonly scheduler: Scheduler;
  readonly projects: Projects;
  /** The engine that serves where this one is wanted. */
  engineFor(wanted: EngineName): EngineName;
  used(document: OpenDocument): void;
  /** An analysis has taken more memory. */
  grown(): void;
  /** The chains of its whole text are new. */
  chainsChanged(document: OpenDocument): void;
  attended(document: OpenDocument): void;
  languageModelFailed(error: LanguageModelError): void;
}

/** A document in the editor: its text and settings, and the requests that are being answered from its analysis. */
export class OpenDocument {
  settings = DEFAULT_SETTINGS;
  /** Absent while the document is left alone. */
  method: Method | undefined;
  /** Also absent after it was dropped to save memory. */
  analysis: LiveAnalysis | undefined;
  closed = false;
  /** Settles when `settings` are the editor's. */
  configured = Promise.resolve();
  private readonly requests: PendingRequests;
  private readonly reporter: Reporter;
  private readonly pin: PinnedChain;

  constructor(readonly text: TextDocument, private readonly surroundings: Surroundings) {
    this.requests = new PendingRequests(surroundings.scheduler);
    this.reporter = new Reporter(surroundings.connection);
    this.pin = new PinnedChain(text, this.reporter);
  }

  /** Requests wait for the settings that are on their way. */
  configure(coming: Promise<Settings>): Promise<void> {
    return this.configured = Promise.all([coming, this.configured]).then(([settings]) => {
      if (!this.closed) this.apply(settings);
    });
  }

  apply(settings: Settings): void {
    const { method, text: { uri } } = this;
    this.settings = settings;
    const format = formatOf(this.text.languageId, settings);
    const engine = this.surroundings.engineFor(settings.engine);
    if (method && format === method.format && engine === method.engine) return;
    this.method = format && { format, engine };
    this.requests.restart();
    this.forgetAnalysis();
    if (!format) this.unpin();
    this.reporter.status(format ? { uri, state: 'reading', engine, percent: 0 } : { uri, state: 'off' });
    this.use();
  }

  change(changes: TextDocumentContentChangeEvent[], version: number): void {
    for (const change of changes) {
      this.pin.beforeChange(change);
      TextDocument.update(this.text, [change], version);
    }
    this.requests.abandon();
    this.analysis?.textChanged();
    this.use();
  }

  projectChanged(): void {
    if (this.analysis?.follow(this.surroundings.projects.guidanceFor(this.text.uri))) this.requests.restart();
  }

  close(): void {
    this.closed = true;
    this.method = undefined;
    this.requests.abandon();
    this.forgetAnalysis();
    this.unpin();
    // A status that was already on its way would else outlast a change of language, which closes the document and leaves it in view.
    this.reporter.status({ uri: this.text.uri, state: 'off' });
  }

  /** Gives up the analysis until the document is next used, unless a request needs it. */
  drop(): void {
    if (!this.method || !this.requests.isEmpty) return;
    this.reporter.status({ uri: this.text.uri, state: 'ready', engine: this.method.engine });
    this.forgetAnalysis();
  }

  /** Runs a request on the current text. It is null if the document is left alone or cannot be read. */
  async answer<Result>(token: CancellationToken, manner: Manner, request: Request<Result>): Promise<Result | null> {
    try {
      return await this.requests.run(token, manner, async (pause) => {
        await this.configured;
        await pause();
        const analysis = this.use();
        const result = analysis && await request(await analysis.read(pause), pause);
        await pause();
        analysis?.refresh();
        if (result && manner.attentive) this.surroundings.attended(this);
        return result ?? null;
      });
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      const message = this.fail(error);
      if (!message) return this.answer(token, manner, request);
      if (manner.deliberate) this.reporter.complain(message);
      return null;
    }
  }

  /** For a request that has no position. An edit only delays it: it starts again when the typing has stopped. */
  async answerThroughEdits<Result>(token: CancellationToken, manner: Manner, request: Request<Result>): Promise<Result | null> {
    for (;;) {
      try {
        return await this.answer(token, manner, request);
      } catch (error) {
        if (this.closed || !(error instanceof ResponseError) || error.code !== LSPErrorCodes.ContentModified) throw error;
        await sleep(THINKING_PAUSE);
      }
    }
  }

  pinAt(occurrence: Occurrence): void {
    this.pin.set(occurrence);
    this.analysis?.refresh(true);
  }

  unpin(): void {
    this.pin.clear();
  }

  rangeOf(span: Span): Range {
    return rangeIn(this.text, span);
  }

  private use(): LiveAnalysis | undefined {
    const { text, method, surroundings, reporter } = this;
    if (!method) return undefined;
    const { engine } = method;
    this.analysis ??= new LiveAnalysis(text, method, surroundings.projects.guidanceFor(text.uri), surroundings.scheduler, {
      progress: (percent) => {
        reporter.status({ uri: text.uri, state: 'reading', engine, percent });
        surroundings.grown();
      },
      ready: (chains) => {
        this.pin.follow(chains);
        surroundings.chainsChanged(this);
        reporter.status({ uri: text.uri, state: 'ready', engine });
        surroundings.grown();
      },
      failed: (error) => this.fail(error),
    });
    surroundings.used(this);
    return this.analysis;
  }

  private forgetAnalysis(): void {
    this.analysis?.stop();
    this.analysis = undefined;
  }

  /** What the user can be told, unless the error is the language model's and another engine has taken over. */
  private fail(error: unknown): string | undefined {
    if (error instanceof LanguageModelError) {
      this.surroundings.languageModelFailed(error);
      return undefined;
    }
    const message = `Antecedent cannot read this document: ${messageOf(error)}.`;
    this.unpin();
    this.reporter.status({ uri: this.text.uri, state: 'error', engine: this.settings.engine, message });
    return message;
  }
}
