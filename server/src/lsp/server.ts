import {
  type ClientCapabilities, createConnection, DidChangeConfigurationNotification, MarkupKind, type ServerCapabilities, TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { limitHeapGrowth } from '../host/memory';
import { answerExports } from './export';
import { DEFAULT_SETTINGS, READ_WHOLE_COMMAND, type Settings, SETTINGS_SECTION } from './protocol';
import { answerRequests } from './requests';
import { Scheduler } from './scheduler';
import { fieldsOf, parseSettings } from './settings';
import { Workspace } from './workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  definitionProvider: true,
  documentHighlightProvider: true,
  referencesProvider: true,
  executeCommandProvider: { commands: [READ_WHOLE_COMMAND], workDoneProgress: true },
};

/** Serves one editor on standard input and output. The library ends the process when that input closes or the editor is gone. */
export function startServer(): void {
  limitHeapGrowth();
  const connection = createConnection(process.stdin, process.stdout);
  const scheduler = new Scheduler();
  const workspace = new Workspace(connection, scheduler, settingsFor);
  const { documents } = workspace;
  let client: ClientCapabilities = {};
  let initial = DEFAULT_SETTINGS;
  /** The initial settings, with those that the editor last sent unasked. */
  let general = DEFAULT_SETTINGS;

  async function settingsFor(scopeUri: string): Promise<Settings> {
    if (!client.workspace?.configuration) return general;
    const sent: unknown = await connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION }).catch(() => null);
    return parseSettings(sent, general);
  }

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    client = capabilities;
    general = initial = parseSettings(initializationOptions, DEFAULT_SETTINGS);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'antecedent' } };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    connection.client.register(DidChangeConfigurationNotification.type).catch((error) => connection.console.error(String(error)));
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    general = parseSettings(fieldsOf(settings)[SETTINGS_SECTION], initial);
    void workspace.reconfigure();
  });

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    workspace.open(TextDocument.create(uri, languageId, version, text));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    documents.get(uri)?.change(contentChanges, version);
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => workspace.close(uri));

  answerRequests(connection, documents, () => client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false);
  answerExports(connection, documents);
  process.stdin.on('data', () => scheduler.noteMessage());
  connection.listen();
}
