import { languages, Uri, workspace } from 'vscode';
import { type Settings, SETTINGS_SECTION } from '../server/src/lsp/protocol';
import { PROJECT_FILE } from '../server/src/project/name';

/** Where a writer's own text lives. Other schemes hold the old side of a diff, output channels, input boxes and the like. */
const SCHEMES = ['file', 'untitled', 'vscode-notebook-cell'];

/** The settings as they apply to a document, by its folder and its language. */
export function settingsOf(uri?: string): Settings {
  const document = workspace.textDocuments.find((open) => open.uri.toString() === uri);
  const scope = document ?? (uri ? Uri.parse(uri) : undefined);
  return workspace.getConfiguration(undefined, scope).get(SETTINGS_SECTION) as Settings;
}

/** The documents that are sent to the server. A virtual workspace brings a scheme of its own. */
export function documentSelector(): { scheme: string; language: string }[] {
  const schemes = new Set([...SCHEMES, ...(workspace.workspaceFolders ?? []).map((folder) => folder.uri.scheme)]);
  return Object.keys(settingsOf().languages ?? {}).flatMap((language) => [...schemes].map((scheme) => ({ scheme, language })));
}

/** Corrections must follow a file that is renamed while no prose is open. */
export async function hasProject(): Promise<boolean> {
  const folders = (workspace.workspaceFolders ?? []).filter(({ uri }) => settingsOf(uri.toString()).enable);
  const found = await Promise.allSettled(folders.map(({ uri }) => workspace.fs.stat(Uri.joinPath(uri, PROJECT_FILE))));
  return found.some(({ status }) => status === 'fulfilled');
}

export function hasDocumentToServe(): boolean {
  const selector = documentSelector();
  return workspace.textDocuments.some((document) => languages.match(selector, document) > 0 && settingsOf(document.uri.toString()).enable);
}
