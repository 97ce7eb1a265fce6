import { join } from 'node:path';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import { placeCorrection } from '../../analysis/guide';
import type { Pause } from '../../analysis/pause';
import { formatOf, readText } from '../../host/files';
import type { Correction } from '../../project/format';
import { PROJECT_FILE } from '../../project/name';
import { spansAt } from '../../project/parse';
import { QuoteFinder } from '../../project/quote-finder';
import { Chore } from '../chore';
import { SOURCE } from '../diagnostics';
import { THINKING_PAUSE } from '../live-analysis';
import { rangeIn } from '../positions';
import type { ProjectFile } from './project-file';
import { Reporter } from '../reporter';
import type { Workspace } from '../workspace';

/** Lists, as diagnostics of each antecedent.json, why it cannot be read, or else which of its corrections are stale. */
export class ProjectProblems {
  private readonly listing: Chore;
  private readonly reporter: Reporter;
  /** By URI, the diagnostics that the editor has, as JSON. */
  private published = new Map<string, string>();
  /** Why a correction is stale, or '' if it is not. It is kept for as long as its file and antecedent.json stay the same. */
  private verdicts = new WeakMap<Correction, string>();

  constructor(private readonly workspace: Workspace) {
    const { connection, scheduler, projects } = workspace;
    this.reporter = new Reporter(connection);
    this.listing = new Chore(scheduler, THINKING_PAUSE, (pause) => this.list(pause), (error) => connection.console.error(String(error)));
    projects.on('change', () => this.filesChanged());
  }

  filesChanged(): void {
    this.verdicts = new WeakMap();
    this.listAgain();
  }

  textChanged(uri: string): void {
    const { corrections = [] } = this.workspace.projects.guidanceFor(uri);
    for (const correction of corrections) this.verdicts.delete(correction);
    if (corrections.length > 0) this.listAgain();
  }

  private listAgain(): void {
    this.listing.cancel();
    this.listing.plan();
  }

  private async list(pause: Pause): Promise<void> {
    const { connection, projects } = this.workspace;
    const found = new Map([...this.published.keys()].map((uri): [string, Diagnostic[]] => [uri, []]));
    for (const file of projects.files) found.set(file.document.uri, await this.problemsIn(file, pause));
    await pause();
    for (const [uri, diagnostics] of found) {
      if (JSON.stringify(diagnostics) !== (this.published.get(uri) ?? '[]')) void connection.sendDiagnostics({ uri, diagnostics });
    }
    this.published = new Map([...found].map(([uri, diagnostics]) => [uri, JSON.stringify(diagnostics)]));
  }

  private async problemsIn(file: ProjectFile, pause: Pause): Promise<Diagnostic[]> {
    const { document, current: { text, project, fault } } = file;
    if (fault) {
      // While the writer is typing in it, the squiggle says enough.
      if (!file.isOpen) this.reporter.complain(`Antecedent is not using ${PROJECT_FILE}. ${fault.message}.`);
      return [{ range: rangeIn(document, fault), severity: DiagnosticSeverity.Error, source: SOURCE, message: `${fault.message}.` }];
    }
    const stale: { at: (string | number)[]; message: string }[] = [];
    for (const [path, { corrections = [] }] of Object.entries(project.files ?? {})) {
      await this.judge(file, path, corrections.filter((correction) => !this.verdicts.has(correction)), pause);
      corrections.forEach((correction, index) => {
        const message = this.verdicts.get(correction);
        if (message) stale.push({ at: ['files', path, 'corrections', index, 'mention'], message });
      });
    }
    return spansAt(text, stale.map(({ at }) => at)).map((span, index) => (
      { range: rangeIn(document, span), severity: DiagnosticSeverity.Warning, source: SOURCE, code: 'stale', message: stale[index].message }
    ));
  }

  private async judge(file: ProjectFile, path: string, corrections: Correction[], pause: Pause): Promise<void> {
    if (corrections.length === 0) return;
    const open = [...this.workspace.documents.values()].find(({ text: { uri } }) => file.pathOf(uri)?.normalize() === path.normalize());
    const text = open?.text.getText() ?? await readText(join(file.folder ?? '', path), formatOf(path)).catch((error: Error) => error);
    const finder = new QuoteFinder(typeof text === 'string' ? text : '');
    for (const correction of corrections) {
      await pause();
      const isStale = placeCorrection(finder, correction).length === 0;
      const cause = typeof text === 'string' ? `its words are no longer in ${path}` : `${path}: ${text.message}`;
      this.verdicts.set(correction, isStale ? `The correction “${correction.mention}” is stale: ${cause}.` : '');
    }
  }
}
