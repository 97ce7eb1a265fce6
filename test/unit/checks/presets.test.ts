import assert from 'node:assert/strict';
import type { PresetName } from '../../../server/src/project/check-names';
import { choosePreset, policyFor } from '../../../server/src/project/checks';
import type { Project } from '../../../server/src/project/format';
import { problemsIn, type Setting } from './problems';

suite('presets and levels', () => {
  const TEXT = 'The parser calls the lexer. It stops. This is slow.';
  const levelsIn = async (setting: Setting) => (await problemsIn(TEXT, setting)).map(({ rule, level }) => `${rule} ${level}`);

  test('what rests on the engine is information, and the rest are warnings', async () => {
    assert.deepEqual(await levelsIn({ preset: 'fiction' }), []);
    assert.deepEqual(await levelsIn({ preset: 'technical' }), ['ambiguous info', 'bare-this warning']);
    assert.deepEqual(await levelsIn({ preset: 'requirements' }), ['ambiguous info', 'any-pronoun warning', 'bare-this warning']);
  });

  test('a level changes a rule, turns it off or turns it on', async () => {
    const levels = { ambiguous: 'error', 'bare-this': 'off', 'any-pronoun': 'info' } as const;
    assert.deepEqual(await levelsIn({ levels }), ['ambiguous error', 'any-pronoun info']);
  });

  const project: Project = { version: 1, checks: { presets: { '**': 'technical', specs: 'requirements', '**/old/*': 'off' }, ignore: ['./vendor/'] } };

  test('the last glob that covers a file chooses its preset, unless the file is ignored', () => {
    const presets = ['a.md', '.github/a.md', 'specs/x/a.md', 'specs/old/a.md', 'vendor/a.md'].map((path) => policyFor(project, path)?.preset);
    assert.deepEqual(presets, ['technical', 'technical', 'requirements', undefined, undefined]);
  });

  test('a preset that is chosen holds for the file at hand, and leaves the others\' own', () => {
    const chosen = (path: string, preset: PresetName, forAll: boolean) => (
      Object.entries(choosePreset(project, { path, glob: path }, preset, forAll)[0].value!)
    );
    const kept = [['specs', 'requirements'], ['**/old/*', 'off']];
    assert.deepEqual(chosen('a.md', 'fiction', false), [['**', 'technical'], ...kept, ['a.md', 'fiction']]);
    assert.deepEqual(chosen('a.md', 'fiction', true), [['**', 'fiction'], ...kept]);
    assert.deepEqual(chosen('specs/a.md', 'fiction', true), [['**', 'fiction'], ...kept, ['specs/a.md', 'fiction']]);
  });
});
