import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { CastView } from './cast-view';
import { COLOUR_SETTING, Colours } from './colours';
import { correctAtCursor } from './corrections';
import { chooseEngine } from './engine-picker';
import { exportChains } from './export';
import { Pins } from './pins';
import { Presets } from './presets';
import { readDocument } from './read-document';
import { writeReport } from './report';
import { changePronouns } from './rewriting';
import { openSample } from './sample';
import { Server } from './server';
import { toggle } from './settings';
import { StatusBar } from './status-bar';
import { goToMention } from './steps';

/** VS Code lets nobody read decorations or the status bar back, so the editor tests ask these. */
export interface Views {
  statusBar: StatusBar;
  pins: Pins;
  presets: Presets;
  cast: CastView;
  colours: Colours;
}

let server: Server | undefined;

export function activate(context: ExtensionContext): Views {
  const log = window.createOutputChannel('Antecedent', { log: true });
  server = new Server(context.asAbsolutePath('dist/server.js'), log);
  const statusBar = new StatusBar(server);
  const pins = new Pins(server);
  const presets = new Presets(server);
  const cast = new CastView(server);
  const colours = new Colours(server);
  context.subscriptions.push(
    log,
    statusBar,
    pins,
    presets,
    cast,
    colours,
    commands.registerCommand('antecedent.openSample', () => openSample(context.asAbsolutePath('media/sample.md'))),
    commands.registerCommand('antecedent.pin', pins.pin, pins),
    commands.registerCommand('antecedent.unpin', pins.unpin, pins),
    commands.registerCommand('antecedent.nextMention', goToMention.bind(undefined, server, 'next')),
    commands.registerCommand('antecedent.previousMention', goToMention.bind(undefined, server, 'previous')),
    commands.registerCommand('antecedent.firstMention', goToMention.bind(undefined, server, 'first')),
    commands.registerCommand('antecedent.refreshCast', cast.refresh, cast),
    commands.registerCommand('antecedent.cancelCast', cast.cancel, cast),
    commands.registerCommand('antecedent.toggleColours', () => toggle(COLOUR_SETTING)),
    commands.registerCommand('antecedent.toggleHints', () => toggle('inlayHints', window.activeTextEditor?.document)),
    commands.registerCommand('antecedent.writeReport', writeReport.bind(undefined, server, cast)),
    commands.registerCommand('antecedent.readDocument', readDocument.bind(undefined, server)),
    commands.registerCommand('antecedent.exportConll', exportChains.bind(undefined, server, 'conll')),
    commands.registerCommand('antecedent.exportConllu', exportChains.bind(undefined, server, 'conllu')),
    commands.registerCommand('antecedent.correct', correctAtCursor),
    commands.registerCommand('antecedent.changePronouns', changePronouns),
    commands.registerCommand('antecedent.chooseEngine', chooseEngine),
    commands.registerCommand('antecedent.choosePreset', presets.choose, presets),
    commands.registerCommand('antecedent.restart', server.restart, server),
    workspace.onDidOpenTextDocument(server.update, server),
    workspace.onDidChangeConfiguration(server.update, server),
    workspace.onDidChangeWorkspaceFolders(server.update, server),
  );
  void server.update();
  return { statusBar, pins, presets, cast, colours };
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
