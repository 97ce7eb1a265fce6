import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contributes } from '../../package.json';
import { ROOT } from '../../scripts/paths';
import { ENGINE_NAMES } from '../../server/src/engines/names';
import { HOVER_SCOPES } from '../../server/src/features/hover-scope';
import { DEFAULT_SETTINGS, SETTINGS_SECTION } from '../../server/src/lsp/protocol';

const settings = contributes.configuration.properties;

suite('The manifest', () => {
  test('declares the settings that the server reads, with the same defaults', () => {
    assert.deepEqual(
      Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key, setting.default])),
      Object.fromEntries(Object.entries(DEFAULT_SETTINGS).map(([key, value]) => [`${SETTINGS_SECTION}.${key}`, value])),
    );
  });

  for (const [key, values] of [['antecedent.engine', ENGINE_NAMES], ['antecedent.hover', HOVER_SCOPES]] as const) {
    test(`offers and describes every value of ${key} that the server knows`, () => {
      assert.deepEqual(settings[key].enum, values);
      assert.equal(settings[key].enumDescriptions.length, values.length);
    });
  }

  test('is locked without the address of any registry', () => {
    assert.doesNotMatch(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), /"resolved":/);
  });
});
