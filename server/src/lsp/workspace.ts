import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Connection } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { EngineName } from '../engines/names';
import type { LanguageModelError } from '../host/language-model/client';
import { collectGarbage, releaseMemory } from '../host/memory';
import { languageModel } from '../host/models';
import { Chore } from './chore';
import { Projects } from './corrections/projects';
import { Manuscripts } from './manuscript/manuscripts';
import { OpenDocument, type Surroundings } from './open-document';
import type { Settings } from './protocol';
import { Reporter } from './reporter';
import type { Scheduler } from './scheduler';

/** In mentions, about 90,000 words: what is kept beside the largest analysis, so that a look at some notes never costs a book its own. */
const KEPT = 30_000;

/** While so few mentions are held, collecting garbage holds up no request. */
const LITTLE = 5000;
const TIDYING_DELAY = 500;

/** One reads ahead, and the other is free for the next hover. Each takes over 100 MB. */
const MODEL_THREADS = 2;

/** The open documents, and how memory and the language model are shared out among them. */
export class Workspace implements Surroundings {
  /** By URI, the least recently used first. */
  readonly documents = new Map<string, OpenDocument>();
  readonly projects = new Projects();
  readonly manuscripts: Manuscripts;
  readonly changes = new EventEmitter<{ chains: [OpenDocument]; settings: [] }>();
  private modelHasFailed = false;
  /** How many tasks are using the language model beside the open documents. */
  private borrowers = 0;
  private readonly reporter: Reporter;
  private readonly tidying: Chore;

  constructor(
    readonly connection: Connection,
    readonly scheduler: Scheduler,
    private readonly settingsFor: (uri: string) => Promise<Settings>,
  ) {
    this.reporter = new Reporter(connection);
    this.manuscripts = new Manuscripts(this);
    this.tidying = new Chore(scheduler, TIDYING_DELAY, () => this.tidy(), (error) => connection.console.error(String(error)));
    this.projects.on('change', () => this.documents.forEach((document) => document.projectChanged()));
    languageModel.threads = Math.min(MODEL_THREADS, availableParallelism());
  }

  open(text: TextDocument): void {
    const document = new OpenDocument(text, this);
    this.documents.get(text.uri)?.close();
    this.documents.set(text.uri, document);
    void document.configure(this.settingsFor(text.uri));
  }

  close(uri: string): void {
    this.documents.get(uri)?.close();
    this.documents.delete(uri);
    this.projects.forget(uri);
    this.release();
  }

  async reconfigure(): Promise<void> {
    await Promise.all([...this.documents].map(([uri, document]) => document.configure(this.settingsFor(uri))));
    this.changes.emit('settings');
    this.release();
  }

  engineFor(wanted: EngineName): EngineName {
    return wanted === 'accurate' && this.modelHasFailed ? 'fast' : wanted;
  }

  used(document: OpenDocument): void {
    this.documents.delete(document.text.uri);
    this.documents.set(document.text.uri, document);
  }

  grown(): void {
    let [total, largest] = [0, 0];
    for (const document of [...this.documents.values()].reverse()) {
      const size = document.analysis?.size ?? 0;
      [total, largest] = [total + size, Math.max(largest, size)];
      if (size > 0 && total - largest > KEPT) document.drop();
    }
  }

  chainsChanged(document: OpenDocument): void {
    this.changes.emit('chains', document);
  }

  /** The language model reads ahead in one document at a time. */
  attended(attended: OpenDocument): void {
    for (const document of this.documents.values()) document.analysis?.attend(document === attended);
  }

  languageModelFailed({ message }: LanguageModelError): void {
    this.modelHasFailed = true;
    this.reporter.complain(`Antecedent is using the fast engine for now, because ${message}.`);
    for (const document of [...this.documents.values()].filter(({ method }) => method)) document.apply(document.settings);
  }

  /** For work that outlasts the document, or the setting, that it started with. Stopping the model under it would pass for a failure. */
  async borrowLanguageModel<Result>(work: () => Promise<Result>): Promise<Result> {
    this.borrowers++;
    try {
      return await work();
    } finally {
      this.borrowers--;
      this.stopUnwantedModel();
    }
  }

  private release(): void {
    this.stopUnwantedModel();
    this.tidying.cancel();
    this.tidying.plan();
  }

  /** If it had failed, it then gets another chance. */
  private stopUnwantedModel(): void {
    if (this.borrowers > 0 || this.documents.values().some(({ method, settings }) => method && settings.engine === 'accurate')) return;
    languageModel.stop();
    this.modelHasFailed = false;
  }

  private async tidy(): Promise<void> {
    const held = this.documents.values().reduce((total, { analysis }) => total + (analysis?.size ?? 0), 0);
    if (held === 0) releaseMemory();
    else if (held <= LITTLE) collectGarbage();
  }
}
