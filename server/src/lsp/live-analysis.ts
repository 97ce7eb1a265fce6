import { isDeepStrictEqual } from 'node:util';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Analysis } from '../analysis/analysis';
import type { Chains } from '../analysis/chains';
import type { Pause } from '../analysis/pause';
import type { Readings } from '../analysis/readings';
import type { EngineName } from '../engines/names';
import { resolverFor } from '../host/models';
import type { Guidance } from '../project/format';
import type { Format } from '../text/block';
import { Chore } from './chore';
import { reporting, type Scheduler } from './scheduler';

/** In milliseconds: how long typing must stop before the chains are mended, and before the language model reads the changed words. */
const TYPING_PAUSE = 200;
export const THINKING_PAUSE = 800;

export interface Method {
  format: Format;
  engine: EngineName;
}

/** Who hears what the background work finds. */
interface Listener {
  progress(percent: number): void;
  /** The chains of the whole text, which a language model may still improve. */
  ready(chains: Chains): void;
  failed(error: unknown): void;
}

/** A text's analysis by one engine, and the background work that keeps it current. */
export class LiveAnalysis {
  private readonly analysis: Analysis;
  private readings: Readings | undefined;
  private sketched: Chains | undefined;
  private attended = false;
  private readonly sketching: Chore;
  private readonly readingAhead: Chore;

  constructor(
    private readonly text: TextDocument,
    private readonly method: Method,
    private guidance: Guidance,
    scheduler: Scheduler,
    private readonly listener: Listener,
  ) {
    this.analysis = new Analysis(resolverFor(method.engine));
    this.sketching = new Chore(scheduler, TYPING_PAUSE, (pause) => this.sketch(pause), listener.failed);
    this.readingAhead = new Chore(scheduler, THINKING_PAUSE, (pause) => this.readAhead(pause), listener.failed);
    this.sketching.plan();
  }

  get size(): number {
    return this.analysis.size;
  }

  /** The text is cut into blocks only when something is asked of it, so a burst of edits costs as much as one. */
  async read(pause: Pause): Promise<Readings> {
    if (this.readings) return this.readings;
    const text = this.text.getText();
    await this.analysis.prepare(text, this.method.format, pause, this.guidance);
    return (this.readings ??= this.analysis.update(text, this.method.format, this.guidance));
  }

  textChanged(): void {
    this.stop();
    this.readings = this.sketched = undefined;
    this.sketching.plan();
    if (this.attended) this.readingAhead.plan();
  }

  /** Takes the writer's word as it is now, and tells whether that is news. */
  follow(guidance: Guidance): boolean {
    if (isDeepStrictEqual(guidance, this.guidance)) return false;
    this.guidance = guidance;
    this.textChanged();
    return true;
  }

  /**
   * Completes the chains, since a request may have improved a part of them.
   * @param retell Whether the listener is to hear of them even if they are the same.
   */
  refresh(retell = false): void {
    if (retell) this.sketched = undefined;
    this.sketching.plan();
  }

  /** Whether the user wants answers here, so that a language model may read on. */
  attend(attended: boolean): void {
    this.attended = attended;
    if (attended && !this.readings?.final.isWhole) this.readingAhead.plan();
    if (!attended) this.readingAhead.cancel();
  }

  stop(): void {
    this.sketching.cancel();
    this.readingAhead.cancel();
  }

  private async sketch(pause: Pause): Promise<void> {
    const readings = await this.read(pause);
    const chains = await readings.wholeSketch(reporting(pause, () => {
      const percent = Math.round(100 * readings.final.parsed.progress);
      // Mending the chains after an edit parses next to nothing, and should not make the status flicker.
      if (percent < 100) this.listener.progress(percent);
    }));
    if (chains !== this.sketched) this.listener.ready(this.sketched = chains);
  }

  private async readAhead(pause: Pause): Promise<void> {
    await (await this.read(pause)).readAhead(pause);
    await pause();
    this.sketching.plan();
  }
}
