import { readFile } from 'node:fs/promises';
import { window, workspace } from 'vscode';

/** Opens an untitled copy, which can be edited freely. */
export async function openSample(path: string): Promise<void> {
  await window.showTextDocument(await workspace.openTextDocument({ language: 'markdown', content: await readFile(path, 'utf8') }));
}
