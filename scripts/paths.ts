import { join } from 'node:path';

export const ROOT = join(__dirname, '..');
export const COMMAND = join(ROOT, 'dist', 'cli.js');
export const SAMPLE = join(ROOT, 'media', 'sample.md');
