import {
  CancellationTokenSource, commands, Disposable, EventEmitter, languages, type TreeDataProvider, type Uri, window, workspace,
} from 'vscode';
import { counted } from '../server/src/base/display';
import { type Cast, CastRequest, MentionsRequest } from '../server/src/lsp/manuscript/cast-protocol';
import { type CastNode, castTree } from './cast-tree';
import { documentSelector } from './documents';
import { Refresher } from './refresher';
import type { Server } from './server';

const VIEW = 'antecedent.cast';
const NO_DOCUMENT = 'Open a text or Markdown file to see its cast.';

/** In milliseconds. Each refresh joins the whole manuscript's names. */
const DELAY = 400;

function summaryOf({ files, members, scope }: Cast): string {
  const extent = files.length > 1 && `The manuscript’s ${counted(files.length, 'file')}.`;
  return [extent, scope, members.length === 0 && 'Nobody is named yet.'].filter(Boolean).join(' ');
}

/** The side bar's list of people, places and organizations. It asks for nothing while it is out of sight. */
export class CastView implements TreeDataProvider<CastNode> {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view = window.createTreeView(VIEW, { treeDataProvider: this, showCollapseAll: true });
  /** The prose that was last active. The view stays with it while the writer looks at something else. */
  document: Uri | undefined;
  private cast: Cast | undefined;
  private reading: CancellationTokenSource | undefined;
  /** After Cancel, only the writer starts the reading again. */
  private stopped = false;
  private watching: Disposable | undefined;
  private readonly refresher = new Refresher(DELAY, () => this.load());
  private readonly subscriptions: Disposable[];

  constructor(private readonly server: Server) {
    this.subscriptions = [
      this.view.onDidChangeVisibility(() => this.followVisibility()),
      window.onDidChangeActiveTextEditor(() => this.followEditor()),
      workspace.onDidOpenTextDocument(() => this.followEditor()),
      server.onEnded(() => this.show(undefined)),
    ];
    this.followEditor();
    this.followVisibility();
  }

  getTreeItem(node: CastNode): CastNode {
    return node;
  }

  async getChildren(node?: CastNode): Promise<CastNode[]> {
    if (node) return await node.children?.() ?? [];
    return this.cast ? castTree(this.cast, async (id, uri) => await this.server.ask(MentionsRequest, { id, uri }) ?? []) : [];
  }

  refresh(): void {
    this.stopped = false;
    this.refresher.plan();
  }

  cancel(): void {
    this.stopped = true;
    this.reading?.cancel();
    this.show(undefined, 'Cancelled. Refresh goes on from the last file that was read.');
  }

  dispose(): void {
    this.watching?.dispose();
    Disposable.from(this.view, this.refresher, ...this.subscriptions).dispose();
  }

  private followEditor(): void {
    const document = window.activeTextEditor?.document;
    if (!document || !languages.match(documentSelector(), document)) return;
    if (document.uri !== this.document) this.reading?.cancel();
    this.document = document.uri;
    if (this.view.visible) this.refresher.plan();
  }

  private followVisibility(): void {
    this.watching?.dispose();
    this.reading?.cancel();
    if (!this.view.visible) return;
    const { plan } = this.refresher;
    const disk = workspace.createFileSystemWatcher('**');
    this.watching = Disposable.from(
      disk,
      disk.onDidCreate(plan),
      disk.onDidDelete(plan),
      disk.onDidChange((uri) => this.isConcernedWith(uri) && plan()),
      this.server.onChainsChanged(plan),
      this.server.onStatus(({ state }) => state !== 'reading' && plan()),
      workspace.onDidCloseTextDocument(plan),
    );
    this.refresh();
  }

  private isConcernedWith(uri: Uri): boolean {
    const { files = [], unread = [] } = this.cast ?? {};
    return files.some((file) => file.uri === uri.toString()) || unread.some(({ name }) => uri.path.endsWith(name));
  }

  private async load(): Promise<void> {
    if (!this.view.visible || this.stopped) return;
    if (!this.document) return this.show(undefined);
    if (!this.cast) this.view.message = 'Reading…';
    const { token } = this.reading = new CancellationTokenSource();
    const params = { textDocument: { uri: this.document.toString() } };
    const watch = { token, onProgress: (percent: number) => this.showProgress(percent) };
    try {
      const cast = await window.withProgress({ location: { viewId: VIEW } }, () => this.server.ask(CastRequest, params, watch));
      if (!token.isCancellationRequested) this.show(cast ?? undefined);
    } catch (error) {
      this.show(undefined, (error as Error).message);
    }
    void commands.executeCommand('setContext', 'antecedent.readingCast', false);
  }

  private showProgress(percent: number): void {
    if (this.stopped) return;
    void commands.executeCommand('setContext', 'antecedent.readingCast', true);
    if (!this.cast) this.view.message = `Reading… ${Math.round(percent)}%`;
  }

  private show(cast: Cast | undefined, reason = NO_DOCUMENT): void {
    this.cast = cast;
    this.view.message = cast ? summaryOf(cast) : reason;
    this.changed.fire();
  }
}
