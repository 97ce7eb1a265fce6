import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allowScripts, contributes } from '../../package.json';
import { ROOT } from '../../scripts/paths';
import { ENGINE_NAMES } from '../../server/src/engines/names';
import { HOVER_SCOPES } from '../../server/src/features/hover-scope';
import { DEFAULT_SETTINGS, SETTINGS_SECTION } from '../../server/src/lsp/protocol';

const settings = contributes.configuration.properties;
const LOCK = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');

suite('The manifest', () => {
  test('declares the settings that the server reads, with the same defaults, and the one that the client alone reads', () => {
    const read = { ...DEFAULT_SETTINGS, colourChains: false };
    assert.deepEqual(
      Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key, setting.default])),
      Object.fromEntries(Object.entries(read).map(([key, value]) => [`${SETTINGS_SECTION}.${key}`, value])),
    );
  });

  for (const [key, values] of [['antecedent.engine', ENGINE_NAMES], ['antecedent.hover', HOVER_SCOPES]] as const) {
    test(`offers and describes every value of ${key} that the server knows`, () => {
      assert.deepEqual(settings[key].enum, values);
      assert.equal(settings[key].enumDescriptions.length, values.length);
    });
  }

  test('is locked without the address of any registry', () => {
    assert.doesNotMatch(LOCK, /"resolved":/);
  });

  // An npm that is older than `allowScripts` runs the scripts that the lockfile marks: see docs/packaging.md.
  test('lets no npm run an install script that downloads from outside the registry', () => {
    const packages = Object.entries<{ hasInstallScript?: boolean }>(JSON.parse(LOCK).packages);
    const marked = packages.filter(([, entry]) => entry.hasInstallScript).map(([path]) => path.replace('node_modules/', ''));
    assert.deepEqual(marked.filter((name) => !['@vscode/vsce-sign', 'esbuild', 'fsevents', 'protobufjs'].includes(name)), []);
    assert.equal(allowScripts['onnxruntime-node'], false);
  });

  test('describes every setting, and lists every command under the name of the extension', () => {
    for (const setting of Object.values(settings)) assert.ok('description' in setting || 'markdownDescription' in setting);
    for (const { category } of contributes.commands) assert.equal(category, 'Antecedent');
  });
});
