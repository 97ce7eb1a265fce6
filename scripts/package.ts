import { createVSIX } from '@vscode/vsce';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { VSIX } from './paths';

mkdirSync(dirname(VSIX), { recursive: true });
// Every library is bundled into dist/, so no dependency is packed.
void createVSIX({ packagePath: VSIX, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
