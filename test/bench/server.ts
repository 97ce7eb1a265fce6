import { setTimeout as sleep } from 'node:timers/promises';
import { DefinitionRequest, DocumentHighlightRequest, ExecuteCommandRequest } from 'vscode-languageserver-protocol';
import { COMMAND } from '../../scripts/paths';
import type { EngineName } from '../../server/src/engines/names';
import { THINKING_PAUSE } from '../../server/src/lsp/live-analysis';
import { Editor, PREVIEWING } from '../protocol/editor';
import type { Input } from './inputs';
import { type Usage, usageOf } from './usage';

/** In milliseconds: longer than any delay before background work. */
const QUIET = 1.25 * THINKING_PAUSE;

/** In milliseconds: the least CPU time that the kernel counts. */
const TICK = 10;

/** What must be instant on analysed text, also during background work. */
export const GLANCES = {
  Hover: (editor: Editor, offset: number) => editor.hover('', offset),
  Definition: (editor: Editor, offset: number) => editor.connection.sendRequest(DefinitionRequest.type, editor.at('', offset)),
  Highlights: (editor: Editor, offset: number) => editor.connection.sendRequest(DocumentHighlightRequest.type, editor.at('', offset)),
};

export interface ServerOptions {
  /** The workspace's. */
  folder?: string;
  inlayHints?: boolean;
}

/** The built server, started as `antecedent lsp`. */
export class Server {
  /** @param launched By `performance.now`. */
  private constructor(readonly editor: Editor, readonly launched: number) {}

  static async start(engine: EngineName, { folder, ...settings }: ServerOptions = {}): Promise<Server> {
    const launched = performance.now();
    const command = [COMMAND, 'lsp', '--stdio'];
    const editor = await Editor.start({ command, folder, capabilities: PREVIEWING, initializationOptions: { engine, ...settings } });
    // Else a request to a server that has died would wait for ever.
    editor.process.once('exit', () => editor.connection.dispose());
    return new Server(editor, launched);
  }

  get text(): string {
    return this.editor.document.getText();
  }

  get isReady(): boolean {
    this.checkHealth();
    return this.editor.statuses.at(-1)?.state === 'ready';
  }

  open({ text, format }: Input): void {
    this.editor.open(text, format);
  }

  /** An empty answer is quick, and must not count. */
  async hover(offset: number): Promise<void> {
    const answer = await GLANCES.Hover(this.editor, offset);
    this.checkHealth();
    if (!answer) throw new Error(`No hover at offset ${offset}`);
  }

  execute(command: string, argument: unknown): Promise<unknown> {
    return this.editor.connection.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] });
  }

  usage(): Promise<Usage> {
    return usageOf(this.editor.process.pid!);
  }

  /** Waits for all background work to end, which the status does not tell of the language model's. */
  async settle(): Promise<void> {
    for (;;) {
      const before = await this.usage();
      await sleep(QUIET);
      if (this.isReady && (await this.usage()).cpu - before.cpu <= TICK) return;
    }
  }

  /** The server complains when `fast` takes over from `accurate`, whose figures would then be false. */
  checkHealth(): void {
    const { messages, statuses } = this.editor;
    const fault = messages[0] ?? statuses.find((status) => status.state === 'error')?.message;
    if (fault) throw new Error(fault);
  }
}
