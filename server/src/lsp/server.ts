import {
  type ClientCapabilities, createConnection, DidChangeConfigurationNotification, MarkupKind, type ServerCapabilities, TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { limitHeapGrowth } from '../host/memory';
import { FIXED_COMMAND, SET_PRESET_COMMAND } from './checks/check-protocol';
import { Checks } from './checks/checks';
import { answerCodeActions } from './code-actions';
import { answerCommands, type Command } from './commands';
import { AMEND_COMMAND } from './corrections/correction-protocol';
import { Corrections } from './corrections/corrections';
import { followFileRenames } from './corrections/file-renames';
import { ProjectProblems } from './corrections/project-problems';
import { watchProjects } from './corrections/project-sync';
import { ProjectWriter } from './corrections/project-writer';
import { answerExports } from './export';
import { answerCasts } from './manuscript/cast';
import { answerNavigation } from './manuscript/navigation';
import { answerOverlays } from './manuscript/overlays';
import { DEFAULT_SETTINGS, READ_WHOLE_COMMAND, type Settings, SETTINGS_SECTION } from './protocol';
import { readWholeCommand } from './read-whole';
import { answerRequests } from './requests';
import { pronounActions, rewritePronounsCommand } from './rewriting/change-pronouns';
import { Previewer } from './rewriting/previewer';
import { QuoteMender } from './rewriting/quote-mender';
import { answerRenames } from './rewriting/rename';
import { REWRITE_PRONOUNS_COMMAND } from './rewriting/rewriting-protocol';
import { Scheduler } from './scheduler';
import { fieldsOf, parseSettings } from './settings';
import { Workspace } from './workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, willSave: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  definitionProvider: true,
  documentHighlightProvider: true,
  referencesProvider: true,
  inlayHintProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: true,
  workspace: { workspaceFolders: { supported: true }, fileOperations: { didRename: { filters: [{ scheme: 'file', pattern: { glob: '**' } }] } } },
};

/** Serves one editor on standard input and output. The library ends the process when that input closes or the editor is gone. */
export function startServer(): void {
  limitHeapGrowth();
  const connection = createConnection(process.stdin, process.stdout);
  const scheduler = new Scheduler();
  const workspace = new Workspace(connection, scheduler, settingsFor);
  const { documents, projects } = workspace;
  const writer = new ProjectWriter(connection, () => client);
  const corrections = new Corrections(workspace, writer);
  const problems = new ProjectProblems(workspace);
  const checks = new Checks(workspace, writer);
  const mender = new QuoteMender(workspace, writer);
  const previewer = new Previewer(workspace, mender);
  const commands: Record<string, Command> = {
    [READ_WHOLE_COMMAND]: readWholeCommand(connection, documents),
    [AMEND_COMMAND]: corrections.command,
    [REWRITE_PRONOUNS_COMMAND]: rewritePronounsCommand(workspace, previewer),
    [SET_PRESET_COMMAND]: checks.setPreset,
    [FIXED_COMMAND]: checks.fixed,
  };
  let client: ClientCapabilities = {};
  let initial = DEFAULT_SETTINGS;
  /** The initial settings, with those that the editor last sent unasked. */
  let general = DEFAULT_SETTINGS;

  async function settingsFor(scopeUri: string): Promise<Settings> {
    await projects.ready(scopeUri);
    if (!client.workspace?.configuration) return general;
    const sent: unknown = await connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION }).catch(() => null);
    return parseSettings(sent, general);
  }

  function textChanged(uri: string): void {
    for (const listener of [checks, problems, mender]) listener.textChanged(uri);
  }

  connection.onInitialize((params) => {
    const { capabilities, initializationOptions, workspaceFolders, rootUri } = params;
    client = capabilities;
    previewer.meet(params);
    general = initial = parseSettings(initializationOptions, DEFAULT_SETTINGS);
    projects.changeFolders({ added: workspaceFolders ?? (rootUri ? [{ uri: rootUri, name: '' }] : []), removed: [] });
    const executeCommandProvider = { commands: Object.keys(commands), workDoneProgress: true };
    return { capabilities: { ...CAPABILITIES, executeCommandProvider }, serverInfo: { name: 'antecedent' } };
  });
  connection.onInitialized(() => {
    watchProjects(connection, client, projects).catch((error) => connection.console.error(String(error)));
    if (!client.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    connection.client.register(DidChangeConfigurationNotification.type).catch((error) => connection.console.error(String(error)));
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    general = parseSettings(fieldsOf(settings)[SETTINGS_SECTION], initial);
    void workspace.reconfigure();
  });

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const document = TextDocument.create(uri, languageId, version, text);
    // Not every editor watches files.
    void projects.reread();
    const project = projects.at(uri);
    if (project) project.opened(document);
    else workspace.open(document);
    textChanged(uri);
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    (documents.get(uri) ?? projects.at(uri))?.change(contentChanges, version);
    textChanged(uri);
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    projects.at(uri)?.closed();
    workspace.close(uri);
    textChanged(uri);
  });
  connection.onDidChangeWatchedFiles(() => void projects.reread());
  connection.workspace.onDidRenameFiles((renames) => void followFileRenames(renames, projects, writer));

  const showsMarkdown = (): boolean => client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
  answerRequests(connection, documents, corrections, showsMarkdown);
  answerExports(connection, documents);
  answerNavigation(workspace);
  answerCasts(workspace);
  answerRenames(workspace, previewer);
  answerOverlays(workspace, () => client.workspace?.inlayHint?.refreshSupport ?? false);
  answerCommands(connection, commands);
  answerCodeActions(connection, documents, [checks.actions, corrections.actions, pronounActions(workspace)]);
  process.stdin.on('data', () => scheduler.noteMessage());
  connection.listen();
}
