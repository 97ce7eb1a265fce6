import { createVSIX } from '@vscode/vsce';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { VSIX } from './paths';

mkdirSync(dirname(VSIX), { recursive: true });
void createVSIX({
  packagePath: VSIX,
  // Every library is bundled into dist/.
  dependencies: false,
  followSymlinks: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
