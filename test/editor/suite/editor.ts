// What a writer does in the editor, for the tests to read like it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CodeAction, type CodeActionKind, commands, ConfigurationTarget, extensions, type Hover, type MarkdownString, type Position, Range,
  Selection, type TextDocument, type TextEditor, Uri, window, workspace,
} from 'vscode';
import type { Views } from '../../../client/extension';

const PATIENCE_MILLISECONDS = 20_000;

export const STORY = 'Maria opened the door. She smiled at Tom.\n\nHe gave her a letter.\n';

export const extension = extensions.getExtension<Views>('antecedent.antecedent')!;

/** For a test to mock. VS Code hands each extension its own copy of the API, by the path of the file that asks. */
export const windowOfExtension: typeof window = createRequire(join(extension.extensionPath, 'package.json'))('vscode').window;

/** A file in the workspace's one folder. */
export function uriOf(path: string): Uri {
  return Uri.joinPath(workspace.workspaceFolders![0].uri, path);
}

/** Tries an assertion until it holds: the editor and the server catch up in their own time. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export async function openFile(text: string, suffix = '.txt'): Promise<TextEditor> {
  const uri = uriOf(randomUUID() + suffix);
  await workspace.fs.writeFile(uri, Buffer.from(text));
  return window.showTextDocument(uri, { preview: false });
}

export function statusBecomes(text: string): Promise<void> {
  return eventually(() => assert.equal(extension.exports.statusBar.text, text));
}

/** Opens a file, and waits until the server has read it. */
export async function openProse(text: string, suffix?: string): Promise<TextEditor> {
  const editor = await openFile(text, suffix);
  await statusBecomes(`Antecedent: ${workspace.getConfiguration('antecedent').get('engine')}`);
  return editor;
}

export async function closeEditors(): Promise<void> {
  while (window.tabGroups.all.some((group) => group.tabs.length)) await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
}

export function positionOf(document: TextDocument, word: string): Position {
  return document.positionAt(document.getText().search(new RegExp(`\\b${word}\\b`)));
}

export function putCursorOn(editor: TextEditor, word: string): void {
  const position = positionOf(editor.document, word);
  editor.selection = new Selection(position, position);
}

export function textsOf(document: TextDocument, ranges: Range[]): string[] {
  return ranges.toSorted((a, b) => a.start.compareTo(b.start)).map((range) => document.getText(range));
}

/** What the editor's providers of one kind, such as `Hover`, answer on a word. */
export async function provide<T>(kind: string, document: TextDocument, word: string): Promise<T[]> {
  return await commands.executeCommand<T[] | undefined>(`vscode.execute${kind}`, document.uri, positionOf(document, word)) ?? [];
}

export function actionsOn(document: TextDocument, word: string, kind?: CodeActionKind): Thenable<CodeAction[]> {
  const position = positionOf(document, word);
  return commands.executeCommand('vscode.executeCodeActionProvider', document.uri, new Range(position, position), kind?.value);
}

export async function hoverContents(document: TextDocument, word: string): Promise<MarkdownString[]> {
  return (await provide<Hover>('HoverProvider', document, word)).flatMap((hover) => hover.contents as MarkdownString[]);
}

/** The hover's words without their emphasis; empty if there is no hover. */
export async function hoverOn(document: TextDocument, word: string): Promise<string> {
  return (await hoverContents(document, word)).map((content) => content.value.replace(/[*\\]/g, '')).join('\n');
}

/** Changes one of the user's settings while `use` runs, for one language if that is given. */
export async function withSetting(key: string, value: unknown, languageId: string | undefined, use: () => Promise<void>): Promise<void> {
  const settings = workspace.getConfiguration('antecedent', languageId ? { languageId } : undefined);
  await settings.update(key, value, ConfigurationTarget.Global, Boolean(languageId));
  try {
    await use();
  } finally {
    await settings.update(key, undefined, ConfigurationTarget.Global, Boolean(languageId));
  }
}
