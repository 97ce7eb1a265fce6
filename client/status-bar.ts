import { commands, Disposable, StatusBarAlignment, ThemeColor, window } from 'vscode';
import type { Status } from '../server/src/lsp/protocol';
import { DocumentStates } from './document-states';
import type { Server } from './server';

function describe(status: Exclude<Status, { state: 'off' }>): { text: string; tooltip: string } {
  const label = `Antecedent: ${status.engine}`;
  switch (status.state) {
    case 'reading': return { text: `$(sync~spin) ${label} ${Math.round(status.percent)}%`, tooltip: 'Reading the document. Hovers already work.' };
    case 'ready': return { text: label, tooltip: 'Choose the engine' };
    case 'error': return { text: `$(warning) ${label}`, tooltip: status.message };
  }
}

/** Shows the engine and its progress, for the active document if that is served. */
export class StatusBar {
  private readonly item = window.createStatusBarItem('engine', StatusBarAlignment.Right, 100);
  private readonly statuses: DocumentStates<Status>;

  constructor(server: Server) {
    this.item.name = 'Antecedent';
    this.item.command = 'antecedent.chooseEngine';
    this.statuses = new DocumentStates(server.onStatus, server.onEnded, () => this.render());
  }

  /** Empty while the item is hidden. */
  get text(): string {
    return this.item.text;
  }

  dispose(): void {
    Disposable.from(this.item, ...this.statuses.subscriptions).dispose();
  }

  private render(): void {
    const status = this.statuses.of(window.activeTextEditor?.document);
    const served = status !== undefined && status.state !== 'off';
    void commands.executeCommand('setContext', 'antecedent.served', served);
    if (served) {
      Object.assign(this.item, describe(status));
      this.item.backgroundColor = status.state === 'error' ? new ThemeColor('statusBarItem.warningBackground') : undefined;
      this.item.show();
    } else {
      this.item.text = '';
      this.item.hide();
    }
  }
}
