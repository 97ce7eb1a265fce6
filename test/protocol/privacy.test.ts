import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { ApplyWorkspaceEditRequest, CodeActionRequest, InlayHintRequest, RenameRequest } from 'vscode-languageserver-protocol';
import { CastRequest, ReportRequest } from '../../server/src/lsp/manuscript/cast-protocol';
import { ExportRequest, PinRequest } from '../../server/src/lsp/protocol';
import { type Editor, PREVIEWING } from './editor';
import { Folder } from './folder';
import { Installation } from './installation';

const FILES = {
  '1.txt': 'Maria thanked Tom. Then she lost her key. This was bad.',
  '2.txt': 'Maria slept.',
  'antecedent.json': JSON.stringify({ version: 1, manuscript: ['*.txt'], checks: { presets: { '**': 'technical' } } }),
};

/** Put before a program, it logs its start, and takes the place of each way that Node has to the network. Libraries must use those too. */
function spyOn(name: string, log: string): string {
  return `{
    const note = (line) => require('fs').appendFileSync(${JSON.stringify(log)}, '${name} ' + line + '\\n');
    note(process.env.ORT_DISABLE_TELEMETRY ? 'started without telemetry' : 'started');
    require('net').Socket.prototype.connect = () => note('connected');
    require('net').Server.prototype.listen = () => note('listened');
    require('dgram').Socket.prototype.bind = () => note('sent a datagram');
    require('dns').lookup = require('dns').promises.lookup = () => note('looked up a host');
  }\n`;
}

suite('using every feature, short of applying an edit,', () => {
  const installation = new Installation();
  const folder = new Folder();
  let editor: Editor;
  let edits: unknown[];

  setup(async () => {
    const log = installation.pathOf('log');
    installation.save({ 'dist/server.js': spyOn('server', log) + installation.read('dist/server.js') });
    installation.replaceModel(spyOn('model', log) + installation.read('dist/runtime/process.js'));
    folder.save(FILES);
    editor = await installation.startEditor({ folder: folder.path, capabilities: PREVIEWING, initializationOptions: { inlayHints: true } });
    edits = [];
    editor.connection.onRequest(ApplyWorkspaceEditRequest.type, ({ edit }) => ({ applied: edits.push(edit) > 0 }));
    editor.open(FILES['1.txt'], 'plaintext', folder.uriOf('1.txt'));

    const { connection } = editor;
    const { textDocument, position } = editor.at('Maria');
    const range = { start: position, end: editor.at('bad').position };
    await editor.until(() => editor.diagnostics.length > 0);
    const answers = await Promise.all([
      editor.hover('she'),
      editor.references('she'),
      connection.sendRequest(PinRequest, { textDocument, position }),
      connection.sendRequest(InlayHintRequest.type, { textDocument, range }),
      connection.sendRequest(CodeActionRequest.type, { textDocument, range, context: { diagnostics: [] } }),
      connection.sendRequest(RenameRequest.type, { textDocument, position, newName: 'Anna' }),
      connection.sendRequest(CastRequest, { textDocument }),
      connection.sendRequest(ReportRequest, { textDocument }),
      connection.sendRequest(ExportRequest, { textDocument, format: 'conll', name: 'story' }),
    ]);
    assert.ok(answers.every(Boolean));
  });

  teardown(() => editor.stop());

  test('opens no connection, and runs the language model without its telemetry', () => {
    assert.match(installation.read('log'), /^server started.*\nmodel started without telemetry\n$/);
  });

  test('changes no text, in the editor or on disk', () => {
    assert.deepEqual(edits, []);
    assert.deepEqual(Object.fromEntries(readdirSync(folder.path).map((name) => [name, folder.read(name)])), FILES);
  });
});
