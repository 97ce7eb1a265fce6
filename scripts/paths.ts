import { join } from 'node:path';
import { name, version } from '../package.json';

export const ROOT = join(__dirname, '..');
export const SAMPLE = join(ROOT, 'media', 'sample.md');
export const VSIX = join(ROOT, 'release', `${name}-${version}.vsix`);
