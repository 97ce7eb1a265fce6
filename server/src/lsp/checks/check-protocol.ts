// What the server and the VS Code client share for checks. The client bundles this file, so it imports only types.
import { NotificationType } from 'vscode-languageserver-protocol';
import type { PresetName } from '../../project/check-names';

export interface PresetState {
  uri: string;
  preset: PresetName | 'off';
}

/** From the server, whenever an open document's preset changes. Until the first, its checks are off. */
export const PresetNotification = new NotificationType<PresetState>('antecedent/preset');

/** For `workspace/executeCommand`, with one `PresetChoice` as its argument. It changes antecedent.json. */
export const SET_PRESET_COMMAND = 'antecedent.setPreset';

export interface PresetChoice extends PresetState {
  scope: 'file' | 'project';
}

/** For `workspace/executeCommand`, with a document's URI. It ends a quick fix, which is an edit but no typing. */
export const FIXED_COMMAND = 'antecedent.fixed';
