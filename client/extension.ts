import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { chooseEngine } from './engine-picker';
import { exportChains } from './export';
import { Pins } from './pins';
import { readDocument } from './read-document';
import { openSample } from './sample';
import { Server } from './server';
import { StatusBar } from './status-bar';

/** VS Code lets nobody read decorations or the status bar back, so the editor tests ask these. */
export interface Views {
  statusBar: StatusBar;
  pins: Pins;
}

let server: Server | undefined;

export function activate(context: ExtensionContext): Views {
  const log = window.createOutputChannel('Antecedent', { log: true });
  server = new Server(context.asAbsolutePath('dist/server.js'), log);
  const statusBar = new StatusBar(server);
  const pins = new Pins(server);
  context.subscriptions.push(
    log,
    statusBar,
    pins,
    commands.registerCommand('antecedent.openSample', () => openSample(context.asAbsolutePath('media/sample.md'))),
    commands.registerCommand('antecedent.pin', pins.pin, pins),
    commands.registerCommand('antecedent.unpin', pins.unpin, pins),
    commands.registerCommand('antecedent.readDocument', readDocument.bind(undefined, server)),
    commands.registerCommand('antecedent.exportConll', exportChains.bind(undefined, server, 'conll')),
    commands.registerCommand('antecedent.exportConllu', exportChains.bind(undefined, server, 'conllu')),
    commands.registerCommand('antecedent.chooseEngine', chooseEngine),
    commands.registerCommand('antecedent.restart', server.restart, server),
    workspace.onDidOpenTextDocument(server.update, server),
    workspace.onDidChangeConfiguration(server.update, server),
    workspace.onDidChangeWorkspaceFolders(server.update, server),
  );
  void server.update();
  return { statusBar, pins };
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
