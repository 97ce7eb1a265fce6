import {
  type CancellationToken, type Connection, LSPErrorCodes, MessageType, type Range, ResponseError, ShowMessageNotification,
  TextDocumentContentChangeEvent,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Analysis } from '../analysis/analysis';
import { type Chain, nameOf, type Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import type { Span } from '../base/span';
import type { EngineName } from '../engines/names';
import { coresOf } from '../features/highlights';
import { Pin } from '../features/pin';
import { LanguageModelError } from '../host/language-model/client';
import { resolverFor } from '../host/models';
import type { Format } from '../text/block';
import { DEFAULT_SETTINGS, PinnedNotification, type Settings, type Status, StatusNotification } from './protocol';
import type { Scheduler } from './scheduler';
import { formatOf } from './settings';

/** In milliseconds: how long typing must stop before background work starts, and how often that work reports. */
const TYPING_PAUSE = 150;
const REPORT_INTERVAL = 250;

export interface Manner {
  /** It may take long, so it gives way to other requests. */
  slow?: boolean;
  /** The user asked for it by a command, and so is told why it fails. Hovers and highlights fail quietly. */
  deliberate?: boolean;
  /** It shows that the user wants answers here, so a language model may read on. Merely opening a file never starts one. */
  attentive?: boolean;
}

/** A document in the editor: its text and settings, its analysis, and the background work that keeps its status and pin current. */
export class OpenDocument {
  settings = DEFAULT_SETTINGS;
  private configured = Promise.resolve();
  /** Absent while the document is left alone. */
  private active: { format: Format; engine: EngineName; analysis: Analysis } | undefined;
  private readings: Readings | undefined;
  private attended = false;
  /** Counts edits, and closing. Work that began at another count is for a text that is gone. */
  private revision = 0;
  /** Set while background work is planned or under way. */
  private prefetching: NodeJS.Timeout | undefined;
  private closed = false;
  private pin: Pin | undefined;
  private lastStatus = '';
  private lastComplaint = '';

  constructor(readonly text: TextDocument, private readonly connection: Connection, private readonly scheduler: Scheduler) {}

  /** Requests wait for the settings that are on their way. */
  configure(coming: Promise<Settings>): void {
    this.configured = Promise.all([coming, this.configured]).then(([settings]) => this.apply(settings));
  }

  change(changes: TextDocumentContentChangeEvent[], version: number): void {
    for (const change of changes) {
      const range = TextDocumentContentChangeEvent.isIncremental(change) ? change.range : undefined;
      this.pin?.edit(range ? this.text.offsetAt(range.start) : 0, this.text.getText(range), change.text);
      TextDocument.update(this.text, [change], version);
    }
    this.revision++;
    this.restart();
  }

  close(): void {
    this.closed = true;
    this.revision++;
    this.active = undefined;
    this.restart();
    this.unpin();
  }

  /** Runs a request on the current text. It is null if the document is left alone or cannot be read. */
  async answer<Result>(
    token: CancellationToken,
    manner: Manner,
    request: (readings: Readings, pause: Pause) => Promise<Result | undefined>,
  ): Promise<Result | null> {
    const { revision } = this;
    const check = (): void => {
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
      if (revision !== this.revision) throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');
    };
    const work = async (pause: Pause): Promise<Result | null> => {
      const readings = this.read();
      const result = readings && await request(readings, pause);
      if (result && manner.attentive) this.attend();
      return result ?? null;
    };
    await this.configured;
    check();
    try {
      return await (manner.slow ? this.scheduler.inBackground(work, check) : this.scheduler.urgently(work, check));
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      if (this.doWithoutLanguageModel(error)) return this.answer(token, manner, request);
      const message = this.fail(error);
      if (manner.deliberate) this.complain(message);
      return null;
    }
  }

  /** Shows the chain as far as it is known. Background work then completes it. */
  pinAt(occurrence: Occurrence): void {
    if (!this.active) return;
    this.pin = new Pin(occurrence);
    this.showPinned(occurrence.chain);
    this.prefetchSoon();
  }

  unpin(): void {
    if (this.pin) this.showPinned(undefined);
    this.pin = undefined;
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.text.positionAt(start), end: this.text.positionAt(end) };
  }

  private apply(settings: Settings): void {
    if (this.closed) return;
    const { engine } = settings;
    const format = formatOf(this.text.languageId, settings);
    const unchanged = format && format === this.active?.format && engine === this.settings.engine;
    this.settings = settings;
    if (!unchanged) this.activate(format, engine);
  }

  private activate(format: Format | undefined, engine: EngineName): void {
    this.active = format && { format, engine, analysis: new Analysis(resolverFor(engine)) };
    this.restart();
    if (!format) this.unpin();
    this.report(format ? { uri: this.text.uri, state: 'reading', engine, percent: 0 } : { uri: this.text.uri, state: 'off' });
  }

  private attend(): void {
    this.attended = true;
    if (!this.prefetching && !this.readings?.final.isWhole) this.prefetchSoon();
  }

  /** If the error is the language model's, says so and carries on with the engine that needs none. */
  private doWithoutLanguageModel(error: unknown): boolean {
    if (!(error instanceof LanguageModelError)) return false;
    if (this.active?.engine !== 'accurate') return true;
    this.complain(`Antecedent is using the fast engine for now, because ${error.message}.`);
    this.activate(this.active.format, 'fast');
    return true;
  }

  /** The text is cut into blocks only when something is asked of it, so a burst of edits costs as much as one. */
  private read(): Readings | undefined {
    return (this.readings ??= this.active?.analysis.update(this.text.getText(), this.active.format));
  }

  private restart(): void {
    this.readings = undefined;
    this.prefetchSoon();
  }

  /** Cancels the background work that is planned or under way, and plans it anew. */
  private prefetchSoon(): void {
    clearTimeout(this.prefetching);
    this.prefetching = this.active && setTimeout(() => void this.prefetch(), TYPING_PAUSE);
  }

  private async prefetch(): Promise<void> {
    if (!this.active) return;
    const { prefetching, text: { uri }, active: { engine } } = this;
    const isCancelled = (): boolean => prefetching !== this.prefetching;
    let reported = performance.now();
    const check = (): void => {
      if (isCancelled()) throw new Error('cancelled');
      if (!this.readings || performance.now() - reported < REPORT_INTERVAL) return;
      reported = performance.now();
      const percent = Math.round(100 * this.readings.final.parsed.progress);
      // Mending the chains after an edit parses next to nothing, and should not make the status flicker.
      if (percent < 100) this.report({ uri, state: 'reading', engine, percent });
    };
    const showSketch = async (readings: Readings, pause: Pause): Promise<void> => {
      const chains = await readings.wholeSketch(pause);
      check();
      const pinned = this.pin?.follow(chains);
      if (pinned) this.showPinned(pinned);
      else this.unpin();
      this.report({ uri, state: 'ready', engine });
    };
    try {
      await this.scheduler.inBackground(async (pause) => {
        const readings = this.read();
        if (!readings) return;
        await showSketch(readings, pause);
        if (!this.attended || readings.final.isWhole) return;
        await readings.readAhead(pause);
        await showSketch(readings, pause);
      }, check);
    } catch (error) {
      if (!isCancelled() && !this.doWithoutLanguageModel(error)) this.fail(error);
    }
    if (!isCancelled()) this.prefetching = undefined;
  }

  private fail(error: unknown): string {
    const message = `Antecedent cannot read this document: ${error instanceof Error ? error.message : String(error)}.`;
    this.unpin();
    this.report({ uri: this.text.uri, state: 'error', engine: this.settings.engine, message });
    return message;
  }

  private complain(message: string): void {
    if (message === this.lastComplaint) return;
    this.lastComplaint = message;
    void this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  }

  private report(status: Status): void {
    const serialised = JSON.stringify(status);
    if (serialised === this.lastStatus) return;
    this.lastStatus = serialised;
    if (status.state === 'error') this.connection.console.error(`${status.uri}: ${status.message}`);
    void this.connection.sendNotification(StatusNotification, status);
  }

  private showPinned(chain: Chain | undefined): void {
    const { uri, version } = this.text;
    const shown = chain ? { name: nameOf(chain), ranges: coresOf(chain).map((core) => this.rangeOf(core)) } : null;
    void this.connection.sendNotification(PinnedNotification, { uri, version, chain: shown });
  }
}
