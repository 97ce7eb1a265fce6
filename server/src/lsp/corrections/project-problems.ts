import { join } from 'node:path';
import type { JSONPath } from 'jsonc-parser';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { placeCorrection } from '../../analysis/guide';
import type { Pause } from '../../analysis/pause';
import { formatOf, readText } from '../../host/files';
import { type Correction, guidanceFor } from '../../project/format';
import { PROJECT_FILE } from '../../project/name';
import { spansAt } from '../../project/parse';
import { QuoteFinder } from '../../project/quote-finder';
import { Chore } from '../chore';
import { SOURCE } from '../diagnostics';
import { THINKING_PAUSE } from '../live-analysis';
import { rangeIn } from '../positions';
import { Reporter } from '../reporter';
import type { Workspace } from '../workspace';
import type { ProjectFile } from './project-file';

/** Lists, as diagnostics of each antecedent.json, why it cannot be read, or else which of its entries do nothing. */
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
    projects.on('change', () => {
      this.verdicts = new WeakMap();
      this.listAgain();
    });
  }

  /** After a document was opened, changed or closed. */
  textChanged(uri: string): void {
    const file = this.workspace.projects.nearest(uri);
    const { corrections = [] } = file ? guidanceFor(file.project, file.pathOf(uri) ?? '') : {};
    for (const correction of corrections) this.verdicts.delete(correction);
    if (file) this.listAgain();
  }

  private listAgain(): void {
    this.listing.cancel();
    this.listing.plan();
  }

  private async list(pause: Pause): Promise<void> {
    const { connection, documents, projects } = this.workspace;
    const found = new Map([...this.published.keys()].map((uri): [string, Diagnostic[]] => [uri, []]));
    for (const file of projects.inUse(documents.keys())) found.set(file.document.uri, await this.problemsIn(file, pause));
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
    const idle: { at: JSONPath; code: string; message: string }[] = [];
    for (const [path, { narrator, corrections = [] }] of Object.entries(project.files ?? {})) {
      const nearer = (narrator || corrections.length > 0) && await this.nearerFor(file, path);
      if (nearer) {
        idle.push({ at: ['files', path], code: 'unused', message: `This entry does nothing, since ${path} follows ${nearer}. Move it there.` });
        continue;
      }
      await this.judge(file, path, corrections.filter((correction) => !this.verdicts.has(correction)), pause);
      corrections.forEach((correction, index) => {
        const message = this.verdicts.get(correction);
        if (message) idle.push({ at: ['files', path, 'corrections', index, 'mention'], code: 'stale', message });
      });
    }
    const spans = spansAt(text, idle.map(({ at }) => at));
    return idle.map(({ code, message }, index) => (
      { range: rangeIn(document, spans[index]), severity: DiagnosticSeverity.Warning, source: SOURCE, code, message }
    ));
  }

  /** The path of an antecedent.json between this one and a file that it names, if there is one. */
  private async nearerFor(file: ProjectFile, path: string): Promise<string | undefined> {
    const { projects } = this.workspace;
    const uri = URI.file(join(file.folder ?? '', path)).toString();
    await projects.ready(uri);
    const nearest = projects.nearest(uri);
    return nearest?.uri && nearest !== file ? file.pathOf(nearest.uri) : undefined;
  }

  private async judge(file: ProjectFile, path: string, corrections: Correction[], pause: Pause): Promise<void> {
    if (corrections.length === 0) return;
    const open = this.workspace.documents.values().find(({ text: { uri } }) => file.pathOf(uri)?.normalize() === path.normalize());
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
