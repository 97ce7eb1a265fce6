import { ConfigurationTarget, type TextDocument, workspace } from 'vscode';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';

/** Where a setting can have a value. Each hides those after it. */
const LEVELS = [
  { value: 'workspaceFolderLanguageValue', target: ConfigurationTarget.WorkspaceFolder, forLanguage: true },
  { value: 'workspaceLanguageValue', target: ConfigurationTarget.Workspace, forLanguage: true },
  { value: 'globalLanguageValue', target: ConfigurationTarget.Global, forLanguage: true },
  { value: 'workspaceFolderValue', target: ConfigurationTarget.WorkspaceFolder, forLanguage: false },
  { value: 'workspaceValue', target: ConfigurationTarget.Workspace, forLanguage: false },
] as const;

/**
 * Changes the user's setting, or the value that would hide it.
 * @param document For a setting that can differ by folder and language.
 */
export async function changeSetting(key: string, value: unknown, document?: TextDocument): Promise<void> {
  const settings = workspace.getConfiguration(SETTINGS_SECTION, document);
  const level = LEVELS.find((candidate) => settings.inspect(key)?.[candidate.value] !== undefined);
  await settings.update(key, value, level?.target ?? ConfigurationTarget.Global, level?.forLanguage ?? false);
}

export function isOn(key: string, document?: TextDocument): boolean {
  return workspace.getConfiguration(SETTINGS_SECTION, document).get(key) === true;
}

export function toggle(key: string, document?: TextDocument): Promise<void> {
  return changeSetting(key, !isOn(key, document), document);
}
