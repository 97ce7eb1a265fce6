import { ConfigurationTarget, window, workspace } from 'vscode';
import { contributes } from '../package.json';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';

const ENGINES = contributes.configuration.properties['antecedent.engine'];

export async function chooseEngine(): Promise<void> {
  const settings = workspace.getConfiguration(SETTINGS_SECTION);
  const choice = await window.showQuickPick(
    ENGINES.enum.map((engine, index) => ({
      label: engine,
      description: engine === settings.get('engine') ? 'in use' : undefined,
      detail: ENGINES.enumDescriptions[index],
    })),
    { placeHolder: 'Choose the engine that links mentions' },
  );
  if (!choice) return;
  // A workspace's own value would hide a change to the user's.
  const target = settings.inspect('engine')?.workspaceValue ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
  await settings.update('engine', choice.label, target);
}
