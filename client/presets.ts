import { commands, Disposable, type QuickPickItem, StatusBarAlignment, type TextDocument, window, workspace } from 'vscode';
import { type PresetChoice, type PresetState, SET_PRESET_COMMAND } from '../server/src/lsp/checks/check-protocol';
import type { Status } from '../server/src/lsp/protocol';
import { DocumentStates } from './document-states';
import type { Server } from './server';

const PRESETS: Record<PresetState['preset'], string> = {
  fiction: 'Only a "he" or "she" that could be either of two people',
  technical: 'Ambiguous pronouns, missing or distant antecedents, and a bare "This"',
  requirements: 'All of those, more strictly, and every third-person pronoun',
  off: 'No checks',
};

const SCOPES: (QuickPickItem & Pick<PresetChoice, 'scope'>)[] = [
  { scope: 'file', label: 'This file' },
  { scope: 'project', label: 'All files in the workspace folder', description: 'except those with a preset of their own' },
];

/** Shows the active document's preset in the status bar, and lets the writer choose it. */
export class Presets {
  private readonly item = window.createStatusBarItem('preset', StatusBarAlignment.Right, 99);
  private readonly statuses: DocumentStates<Status>;
  private readonly presets: DocumentStates<PresetState>;

  constructor(server: Server) {
    this.item.name = 'Antecedent: Checks';
    this.item.command = 'antecedent.choosePreset';
    this.item.tooltip = 'Choose how to check for unclear pronouns';
    this.statuses = new DocumentStates(server.onStatus, server.onEnded, () => this.render());
    this.presets = new DocumentStates(server.onPreset, server.onEnded, () => this.render());
  }

  /** Empty while the item is hidden. */
  get text(): string {
    return this.item.text;
  }

  dispose(): void {
    Disposable.from(this.item, ...this.statuses.subscriptions, ...this.presets.subscriptions).dispose();
  }

  async choose(): Promise<void> {
    // The walkthrough takes the focus from the text, and may cover it.
    const inView = [window.activeTextEditor, ...window.visibleTextEditors].map((editor) => editor?.document);
    const document = [...inView, ...workspace.textDocuments.toReversed()].find((candidate) => this.isServed(candidate));
    if (!document) return void window.showInformationMessage('Open a text or Markdown file first, and then choose how to check it.');
    if (!inView.includes(document)) await window.showTextDocument(document);
    const items = Object.entries(PRESETS).map(([label, detail]) => (
      { label, detail, description: label === this.presetOf(document) ? 'in use' : undefined }
    ));
    const preset = await window.showQuickPick(items, { placeHolder: 'Choose how to check for unclear pronouns' });
    if (!preset) return;
    const isInProject = document.uri.scheme === 'file' && workspace.getWorkspaceFolder(document.uri);
    const where = isInProject ? await window.showQuickPick(SCOPES, { placeHolder: 'Where? The choice is kept in antecedent.json' }) : SCOPES[0];
    const uri = document.uri.toString();
    if (where) await commands.executeCommand(SET_PRESET_COMMAND, { uri, preset: preset.label, scope: where.scope });
  }

  private isServed(document: TextDocument | undefined): boolean {
    return (this.statuses.of(document)?.state ?? 'off') !== 'off';
  }

  private presetOf(document: TextDocument | undefined): string {
    return this.presets.of(document)?.preset ?? 'off';
  }

  private render(): void {
    const document = window.activeTextEditor?.document;
    this.item.text = this.isServed(document) ? `Pronoun checks: ${this.presetOf(document)}` : '';
    if (this.item.text) this.item.show();
    else this.item.hide();
  }
}
