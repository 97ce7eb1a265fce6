import { window, workspace } from 'vscode';
import { contributes } from '../package.json';
import { SETTINGS_SECTION } from '../server/src/lsp/protocol';
import { changeSetting } from './settings';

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
  if (choice) await changeSetting('engine', choice.label);
}
