import {
  type ClientCapabilities, createConnection, DidChangeConfigurationNotification, MarkupKind, type ServerCapabilities, TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { languageModel } from '../host/models';
import { OpenDocument } from './open-document';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_SECTION } from './protocol';
import { answerRequests } from './requests';
import { Scheduler } from './scheduler';
import { fieldsOf, parseSettings } from './settings';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  definitionProvider: true,
  documentHighlightProvider: true,
  referencesProvider: true,
};

/** Serves one editor on standard input and output. The library ends the process when that input closes or the editor is gone. */
export function startServer(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const scheduler = new Scheduler();
  const documents = new Map<string, OpenDocument>();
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
    for (const [uri, document] of documents) document.configure(settingsFor(uri));
  });

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const document = new OpenDocument(TextDocument.create(uri, languageId, version, text), connection, scheduler);
    documents.get(uri)?.close();
    documents.set(uri, document);
    document.configure(settingsFor(uri));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    documents.get(uri)?.change(contentChanges, version);
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    documents.get(uri)?.close();
    documents.delete(uri);
    if (documents.size === 0) languageModel.stop();
  });

  answerRequests(connection, documents, () => client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false);
  connection.listen();
}
