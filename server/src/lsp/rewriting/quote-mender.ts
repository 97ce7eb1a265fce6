import { URI } from 'vscode-uri';
import type { Pause } from '../../analysis/pause';
import { isWordingOf, type TouchedQuote, wordingIn } from '../../features/rewriting/touched-quotes';
import { formatOf, readText } from '../../host/files';
import { quotesFor } from '../../project/format';
import { findQuote } from '../../project/quotes';
import { Chore } from '../chore';
import type { ProjectWriter } from '../corrections/project-writer';
import { THINKING_PAUSE } from '../live-analysis';
import type { Workspace } from '../workspace';

/** A file as it was when a rewriting of it was previewed. */
export interface PreviewedFile {
  uri: string;
  original: string;
  quotes: TouchedQuote[];
}

interface WatchedFile extends PreviewedFile {
  /** Whether the editor has had it open since. If not, it may hold unsaved edits to it that the server never hears of. */
  isSeen: boolean;
  /** The text that its quotes were last mended for. The writer may undo that. */
  mendedFor?: string;
}

/** A preview cannot tie an edit to its twin in antecedent.json. Where the writer ticked only one, this makes the quote fit the text. */
export class QuoteMender {
  private files: WatchedFile[] = [];
  private readonly mending: Chore;

  constructor(private readonly workspace: Workspace, private readonly writer: ProjectWriter) {
    const { connection, scheduler, projects } = workspace;
    this.mending = new Chore(scheduler, THINKING_PAUSE, (pause) => this.mendAll(pause), (error) => connection.console.error(String(error)));
    projects.on('change', () => this.mendLater());
  }

  /** Until the next preview, and so also through Undo and Redo. */
  watch(files: PreviewedFile[]): void {
    this.files = files.filter(({ quotes }) => quotes.length > 0)
      .map(({ uri, original, quotes }) => ({ uri, original, quotes, isSeen: this.workspace.documents.has(uri) }));
  }

  /** After a document was opened, changed or closed. */
  textChanged(uri: string): void {
    const file = this.files.find((watched) => watched.uri === uri);
    if (!file) return;
    file.isSeen = true;
    this.mendLater();
  }

  /** The edits of one rewriting arrive file by file. */
  private mendLater(): void {
    this.mending.cancel();
    if (this.files.length > 0) this.mending.plan();
  }

  private async mendAll(pause: Pause): Promise<void> {
    for (const file of this.files.filter(({ isSeen }) => isSeen)) await this.mend(file, pause);
  }

  private async mend(watched: WatchedFile, pause: Pause): Promise<void> {
    const { uri, original, quotes } = watched;
    const { file, path } = this.workspace.projects.of(uri);
    if (!file.exists || !this.writer.seesAllOf(file)) return;
    const text = await this.textOf(uri);
    if (text === watched.mendedFor) return;
    const mended = new Map<string, string>();
    for (const { quote } of quotesFor(file.project, path)) {
      await pause();
      const touched = quotes.find((candidate) => isWordingOf(candidate, quote));
      const wording = touched && findQuote(text, quote).length === 0 && wordingIn(touched, text, original);
      if (wording) mended.set(quote, wording);
    }
    await pause();
    watched.mendedFor = mended.size > 0 ? text : undefined;
    if (mended.size === 0) return;
    await this.writer.amend(file, (project) => (
      quotesFor(project, path).filter(({ quote }) => mended.has(quote)).map(({ quote, at }) => ({ path: at, value: mended.get(quote) }))
    ));
  }

  /** Empty for a file that is gone. */
  private async textOf(uri: string): Promise<string> {
    const { fsPath } = URI.parse(uri);
    return this.workspace.documents.get(uri)?.text.getText() ?? await readText(fsPath, formatOf(fsPath)).catch(() => '');
  }
}
