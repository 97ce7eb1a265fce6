import { ConfigurationTarget, workspace } from 'vscode';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';

/** Changes the user's setting, or the workspace's if it has one, which would hide the user's. */
export async function changeSetting(key: string, value: unknown): Promise<void> {
  const settings = workspace.getConfiguration(SETTINGS_SECTION);
  const target = settings.inspect(key)?.workspaceValue === undefined ? ConfigurationTarget.Global : ConfigurationTarget.Workspace;
  await settings.update(key, value, target);
}

export function isOn(key: string): boolean {
  return workspace.getConfiguration(SETTINGS_SECTION).get(key) === true;
}

export function toggle(key: string): Promise<void> {
  return changeSetting(key, !isOn(key));
}
