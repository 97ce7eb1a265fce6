import * as v from 'valibot';
import {
  type CodeAction, CodeActionKind, type CodeActionParams, ErrorCodes, ResponseError, TextDocumentSaveReason,
} from 'vscode-languageserver/node';
import { PRESET_NAMES } from '../../project/check-names';
import { choosePreset, isIgnored, policyFor } from '../../project/checks';
import { PROJECT_FILE } from '../../project/name';
import { isWanted } from '../code-actions';
import type { Command } from '../commands';
import type { ProjectWriter } from '../corrections/project-writer';
import { showMessage } from '../messages';
import type { OpenDocument } from '../open-document';
import type { Workspace } from '../workspace';
import { type PresetChoice, PresetNotification, type PresetState, SET_PRESET_COMMAND } from './check-protocol';
import { CheckedDocument } from './checked-document';
import { quickFixes } from './quick-fixes';

/** An editor may ask for the fixes of a line, or of a whole book. */
const MOST_PRONOUNS = 5;

const CHOICE: v.GenericSchema<PresetChoice> = v.object({
  uri: v.string(),
  preset: v.picklist([...PRESET_NAMES, 'off']),
  scope: v.picklist(['file', 'project']),
});

/** Checks the open documents that antecedent.json gives a preset. The others cost nothing. */
export class Checks {
  private readonly checked = new Map<string, CheckedDocument>();
  /** What the editor was last told of each document. */
  private readonly presets = new WeakMap<OpenDocument, PresetState['preset']>();

  constructor(private readonly workspace: Workspace, private readonly writer: ProjectWriter) {
    const { connection, changes, projects, documents } = workspace;
    const updateAll = (): void => [...documents.keys()].forEach((uri) => this.update(uri));
    projects.on('change', updateAll);
    changes.on('settings', updateAll);
    // The engine may have changed, because its language model failed.
    changes.on('chains', ({ text }) => this.update(text.uri));
    connection.onWillSaveTextDocument(({ textDocument: { uri }, reason }) => {
      if (reason === TextDocumentSaveReason.Manual) this.checked.get(uri)?.typingEnded();
    });
  }

  /** After a document was opened, changed or closed. */
  textChanged(uri: string): void {
    this.update(uri);
    void this.workspace.documents.get(uri)?.configured.then(() => this.update(uri));
  }

  /** An editor asks for these wherever the cursor comes to rest, which is how the server learns that it has left a sentence. */
  readonly actions = async (document: OpenDocument, params: CodeActionParams): Promise<CodeAction[]> => {
    const checked = this.checked.get(document.text.uri);
    const [start, end] = [params.range.start, params.range.end].map((position) => document.text.offsetAt(position));
    checked?.cursorAt(start);
    if (!checked?.problems || !isWanted(CodeActionKind.QuickFix, params)) return [];
    const here = checked.problems.filter((problem) => problem.start <= end && start <= problem.end && checked.isShown(problem));
    const byPronoun = Map.groupBy(here, (problem) => problem.start);
    return [...byPronoun.values()].slice(0, MOST_PRONOUNS).flatMap((problems) => quickFixes(problems, document, this.workspace.projects));
  };

  readonly fixed: Command = async ([uri]) => this.checked.get(String(uri))?.typingEnded();

  readonly setPreset: Command = async ([given]) => {
    const { success, output } = v.safeParse(CHOICE, given);
    if (!success) throw new ResponseError(ErrorCodes.InvalidParams, `${SET_PRESET_COMMAND} takes a URI, a preset and a scope.`);
    const { file, path } = this.workspace.projects.of(output.uri);
    const own = { path, glob: (await import('globby')).convertPathToPattern(path) };
    await this.writer.amend(file, (project) => choosePreset(project, own, output.preset, output.scope === 'project'));
    if (output.preset !== 'off' && isIgnored(file.project, path)) {
      showMessage(this.workspace.connection, `This file is not checked, because ${PROJECT_FILE} lists it under "ignore".`);
    }
  };

  private update(uri: string): void {
    const { connection, documents, projects } = this.workspace;
    const document = documents.get(uri);
    const membership = document?.method && projects.of(uri);
    const policy = membership && policyFor(membership.file.project, membership.path);
    if (!policy || this.checked.get(uri)?.document !== document) {
      this.checked.get(uri)?.stop();
      this.checked.delete(uri);
    }
    if (!document) return;
    const preset = policy?.preset ?? 'off';
    if (preset !== (this.presets.get(document) ?? 'off')) void connection.sendNotification(PresetNotification, { uri, preset });
    this.presets.set(document, preset);
    if (!policy) return;
    const checked = this.checked.get(uri) ?? new CheckedDocument(document, connection);
    this.checked.set(uri, checked);
    checked.update(policy, projects.guidanceFor(uri));
  }
}
