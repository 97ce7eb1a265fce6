import {
  commands, DecorationRangeBehavior, Disposable, OverviewRulerLane, type Range, StatusBarAlignment, type TextDocument, ThemeColor, window,
} from 'vscode';
import { literal, shorten } from '../server/src/base/display';
import { type Pinned, PinRequest } from '../server/src/lsp/protocol';
import { DocumentStates } from './document-states';
import { showHint } from './hint';
import { asRange } from './ranges';
import type { Server } from './server';

const LONGEST_NAME = 30;

/** Paints each document's pinned chain in every editor that shows it. The server follows the chain through edits. */
export class Pins {
  private readonly decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('antecedent.pinnedBackground'),
    border: '1px solid',
    borderColor: new ThemeColor('antecedent.pinnedBorder'),
    borderRadius: '3px',
    overviewRulerColor: new ThemeColor('antecedent.pinnedBorder'),
    overviewRulerLane: OverviewRulerLane.Center,
    rangeBehavior: DecorationRangeBehavior.ClosedClosed,
  });

  private readonly item = window.createStatusBarItem('pin', StatusBarAlignment.Right, 101);
  private readonly pins: DocumentStates<Pinned>;

  constructor(private readonly server: Server) {
    this.item.name = 'Antecedent: Pinned Chain';
    this.item.tooltip = 'Unpin this chain';
    this.item.command = 'antecedent.unpin';
    this.pins = new DocumentStates(server.onPinned, server.onEnded, () => this.render());
  }

  async pin(): Promise<void> {
    const editor = window.activeTextEditor;
    if (!editor) return;
    // The start of a selected word lies inside it; its end does not.
    const { line, character } = editor.selection.start;
    const textDocument = { uri: editor.document.uri.toString() };
    const found = await this.server.ask(PinRequest, { textDocument, position: { line, character } });
    if (found === false) showHint('To pin a chain, put the cursor on a name, a noun phrase or a pronoun.');
  }

  async unpin(): Promise<void> {
    const editor = window.activeTextEditor;
    if (editor) await this.server.ask(PinRequest, { textDocument: { uri: editor.document.uri.toString() }, position: null });
  }

  /** What to paint in a document. Undefined while the server's ranges are for an older text. */
  rangesIn(document: TextDocument): Range[] | undefined {
    const pinned = this.pins.of(document);
    if (!pinned?.chain) return [];
    if (pinned.version !== document.version) return undefined;
    return pinned.chain.ranges.map(asRange);
  }

  dispose(): void {
    Disposable.from(this.decoration, this.item, ...this.pins.subscriptions).dispose();
  }

  private render(): void {
    for (const editor of window.visibleTextEditors) {
      // Until current ranges arrive, VS Code moves the painted ones with the text.
      const ranges = this.rangesIn(editor.document);
      if (ranges) editor.setDecorations(this.decoration, ranges);
    }
    const chain = this.pins.of(window.activeTextEditor?.document)?.chain;
    void commands.executeCommand('setContext', 'antecedent.pinned', Boolean(chain));
    if (chain) {
      this.item.text = `$(pinned) ${literal(shorten(chain.name, LONGEST_NAME))} (${chain.ranges.length.toLocaleString('en')})`;
      this.item.show();
    } else {
      this.item.hide();
    }
  }
}
