import { Uri, window } from 'vscode';
import type { Direction } from '../server/src/features/manuscript/navigation';
import { StepRequest } from '../server/src/lsp/manuscript/cast-protocol';
import { showHint } from './hint';
import { asRange } from './ranges';
import type { Server } from './server';

/** Selects another mention of whoever is at the cursor, in whichever file of the manuscript that is. */
export async function goToMention(server: Server, direction: Direction): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  const { document, selection, selection: { start: { line, character } }, viewColumn } = editor;
  const step = await server.ask(StepRequest, { textDocument: { uri: document.uri.toString() }, position: { line, character }, direction });
  // The first step in a book waits while that is read, and the writer may have moved on.
  if (step === undefined || window.activeTextEditor !== editor || !editor.selection.isEqual(selection)) return;
  if (!step) showHint('Put the cursor on a name, a noun phrase or a pronoun.');
  else if (!step.location) showHint(`This is the ${direction === 'next' ? 'last' : 'first'} mention.`);
  else await window.showTextDocument(Uri.parse(step.location.uri), { selection: asRange(step.location.range), viewColumn });
}
