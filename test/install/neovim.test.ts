import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { withTarball } from './project';

const NEOVIM = process.env.NEOVIM ?? 'nvim';
const [, CONFIGURATION] = /```lua\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'other-editors.md'), 'utf8'))!;

/** The accent makes Neovim's bytes differ from the protocol's characters. */
const STORY = 'At the café, Maria opened the door. She smiled at Tom.\n\nHe gave her a letter.\n';

for (const file of ['story.txt', 'story.md']) {
  suite(`Neovim, set up as the manual says, on "She" in ${file}`, () => {
    let seen: { hover: string; highlights: string[]; afterJump: string };
    suiteSetup(() => {
      const project = withTarball();
      const options = ['--headless', '--clean', '-n', '-u', project.save('init.lua', CONFIGURATION)];
      seen = JSON.parse(project.run(NEOVIM, ...options, '-l', join(__dirname, 'neovim.lua'), project.save(file, STORY), 'She'));
    });

    test('shows the antecedent for K', () => assert.match(seen.hover, /She → \*\*Maria\*\* · \d+% sure/));
    test('highlights the chain while the cursor rests', () => assert.deepEqual(seen.highlights, ['Maria', 'She', 'her']));
    test('jumps to the antecedent for gd', () => assert.equal(seen.afterJump, 'Maria'));
  });
}
