import {
  DecorationRangeBehavior, Disposable, type Range, type TextEditor, type TextEditorDecorationType, ThemeColor, window, workspace,
} from 'vscode';
import { COLOUR_COUNT, type Paint } from '../server/src/features/manuscript/palette';
import { ColoursRequest } from '../server/src/lsp/manuscript/cast-protocol';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';
import { asRange } from './ranges';
import { Refresher } from './refresher';
import type { Server } from './server';
import { isOn } from './settings';

export const COLOUR_SETTING = 'colourChains';

/** In lines: how far beyond the view the text is painted, so that scrolling finds it done. */
const MARGIN = 100;

/** In milliseconds: scrolling comes in bursts. */
const DELAY = 100;

const PAINTS: Paint[] = [true, false].flatMap((leading) => (
  Array.from({ length: COLOUR_COUNT }, (_, index) => ({ colour: index + 1, leading }))
));

function decorationFor({ colour, leading }: Paint): TextEditorDecorationType {
  return window.createTextEditorDecorationType({
    backgroundColor: leading ? new ThemeColor(`antecedent.chain${colour}.background`) : undefined,
    borderColor: new ThemeColor(`antecedent.chain${colour}.border`),
    borderStyle: leading ? 'solid' : 'dotted',
    borderWidth: '0 0 2px',
    rangeBehavior: DecorationRangeBehavior.ClosedClosed,
  });
}

/** Paints every chain in view while the setting is on. Until new ranges arrive, VS Code moves the painted ones with the text. */
export class Colours {
  private readonly decorations = PAINTS.map(decorationFor);
  /** What each editor shows, for each of the paints. */
  readonly painted = new WeakMap<TextEditor, Range[][]>();
  private readonly refresher = new Refresher(DELAY, () => this.paintAll());
  private readonly subscriptions: Disposable[];

  constructor(private readonly server: Server) {
    const refresh = (): void => {
      if (isOn(COLOUR_SETTING)) this.refresher.plan();
    };
    this.subscriptions = [
      server.onChainsChanged(refresh),
      server.onEnded(() => this.clear()),
      server.onStatus(({ state }) => state !== 'reading' && refresh()),
      window.onDidChangeVisibleTextEditors(refresh),
      window.onDidChangeTextEditorVisibleRanges(refresh),
      workspace.onDidChangeConfiguration((change) => {
        if (!change.affectsConfiguration(`${SETTINGS_SECTION}.${COLOUR_SETTING}`)) return;
        this.clear();
        refresh();
      }),
    ];
  }

  dispose(): void {
    Disposable.from(this.refresher, ...this.decorations, ...this.subscriptions).dispose();
  }

  private async paintAll(): Promise<void> {
    await Promise.all(window.visibleTextEditors.filter(({ visibleRanges }) => visibleRanges.length > 0).map(async (editor) => {
      const { document, visibleRanges } = editor;
      const range = {
        start: { line: Math.max(visibleRanges[0].start.line - MARGIN, 0), character: 0 },
        end: { line: visibleRanges[visibleRanges.length - 1].end.line + MARGIN, character: 0 },
      };
      const colours = await this.server.ask(ColoursRequest, { textDocument: { uri: document.uri.toString() }, range });
      if (colours === undefined || (colours && colours.version !== document.version) || !isOn(COLOUR_SETTING)) return;
      this.paint(editor, PAINTS.map((paint) => (colours?.chains ?? [])
        .filter(({ colour, leading }) => colour === paint.colour && leading === paint.leading)
        .flatMap(({ ranges }) => ranges.map(asRange))));
    }));
  }

  private clear(): void {
    for (const editor of window.visibleTextEditors) if (this.painted.has(editor)) this.paint(editor, []);
  }

  private paint(editor: TextEditor, ranges: Range[][]): void {
    this.painted.set(editor, ranges);
    this.decorations.forEach((decoration, index) => editor.setDecorations(decoration, ranges[index] ?? []));
  }
}
