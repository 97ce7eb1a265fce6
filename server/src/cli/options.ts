// What the subcommands take. It imports none of their code, so that each loads only its own.
import type { EngineName } from '../engines/names';
import { CORPUS_FORMATS } from '../formats/names';
import { FORMATS } from '../text/block';

export const INPUT_FORMATS = [...FORMATS, ...CORPUS_FORMATS] as const;
export const RESOLVE_FORMATS = ['text', 'json', ...CORPUS_FORMATS] as const;
export const SCORE_FORMATS = ['text', 'json'] as const;

export interface ResolveOptions {
  engine: EngineName;
  threads: number;
  format: typeof RESOLVE_FORMATS[number];
  inputFormat?: typeof INPUT_FORMATS[number];
  goldMentions?: boolean;
  singletons: boolean;
}

export interface ScoreOptions {
  format: typeof SCORE_FORMATS[number];
}
