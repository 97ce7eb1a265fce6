import type { Format } from '../text/block';

export const FORMATS: readonly Format[] = ['plaintext', 'markdown'];
