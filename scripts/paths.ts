import { join } from 'node:path';

export const ROOT = join(__dirname, '..');
export const SAMPLE = join(ROOT, 'media', 'sample.md');
