import AdmZip from 'adm-zip';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CURRENT_TARGET, vsixOf } from '../../scripts/targets';

interface Sandbox {
  /** The unpacked .vsix, far from the project's node_modules: only what ships can run. */
  extension: string;
  workspace: string;
  /** The editor's user data. */
  profile: string;
}

const QUIET_EDITOR = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
};

/**
 * Fresh folders for one run of the editor, which go when this process ends.
 * @param files The workspace's texts, by name.
 */
export function createSandbox(settings: object = {}, files: Record<string, string> = {}): Sandbox {
  const root = mkdtempSync(join(tmpdir(), 'antecedent-'));
  process.on('exit', () => rmSync(root, { recursive: true, maxRetries: 5 }));
  const sandbox = { extension: join(root, 'extension'), workspace: join(root, 'stories'), profile: join(root, 'profile') };
  new AdmZip(vsixOf(CURRENT_TARGET)).extractAllTo(root);
  mkdirSync(sandbox.workspace);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(sandbox.workspace, name), text);
  mkdirSync(join(sandbox.profile, 'User'), { recursive: true });
  writeFileSync(join(sandbox.profile, 'User', 'settings.json'), JSON.stringify({ ...QUIET_EDITOR, ...settings }));
  return sandbox;
}
