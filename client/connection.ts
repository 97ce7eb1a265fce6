import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type { LogOutputChannel } from 'vscode';
import {
  CloseAction, type DocumentSelector, ErrorAction, type InitializeParams, LanguageClient, RevealOutputChannelOn, TransportKind,
} from 'vscode-languageclient/node';
import { AMEND_COMMAND, CORRECTIONS_CAPABILITY } from '../server/src/lsp/corrections/correction-protocol';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';
import { assistCorrections } from './corrections';
import { settingsOf } from './documents';
import { assistRewriting } from './rewriting';

/** The line in which Node says why a process died. */
const FATAL_LINE = /^(\w*Error|FATAL ERROR)\b.*/m;

/** One run of the server, in a process forked from VS Code's own Node. It shows no message: its owner does. */
export class Connection extends LanguageClient {
  /** Settles when the process has ended, with its last words if it had any. */
  ended = Promise.resolve<string | undefined>(undefined);

  constructor(module: string, documentSelector: DocumentSelector, log: LogOutputChannel) {
    super(SETTINGS_SECTION, 'Antecedent', { module, transport: TransportKind.stdio }, {
      documentSelector,
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      markdown: { isTrusted: { enabledCommands: [AMEND_COMMAND] }, supportHtml: false, supportThemeIcons: false },
      // The library's own answer knows a document's folder, but not its language.
      middleware: { workspace: { configuration: ({ items }) => items.map((item) => settingsOf(item.scopeUri)) } },
      // Standard output carries the protocol.
      stdioOptions: { stdout: () => undefined, stderr: (stderr) => this.ended = lastWords(stderr, log) },
      initializationFailedHandler: () => false,
      errorHandler: { error: () => ({ action: ErrorAction.Continue }), closed: () => ({ action: CloseAction.DoNotRestart }) },
    });
    assistCorrections(this);
    assistRewriting(this);
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { [CORRECTIONS_CAPABILITY]: true };
  }

  /** The library would force several notifications on the user for one failure, none of which names its cause. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

async function lastWords(stderr: Readable, log: LogOutputChannel): Promise<string | undefined> {
  let output = '';
  stderr.setEncoding('utf8').on('data', (chunk: string) => {
    output += chunk;
    log.error(chunk);
  });
  await once(stderr, 'close');
  return FATAL_LINE.exec(output)?.[0];
}
