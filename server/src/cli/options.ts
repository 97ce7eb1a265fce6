// What the subcommands take. It imports none of their code, so that each loads only its own.
import type { EngineName } from '../engines/names';
import { CORPUS_FORMATS } from '../formats/names';
import type { Level, PresetName } from '../project/check-names';
import { type Format, FORMATS } from '../text/block';

export const INPUT_FORMATS = [...FORMATS, ...CORPUS_FORMATS] as const;
export const RESOLVE_FORMATS = ['text', 'json', ...CORPUS_FORMATS, 'html'] as const;
export const CHECK_FORMATS = ['text', 'json', 'github'] as const;
export const SCORE_FORMATS = ['text', 'json'] as const;

export interface ResolveOptions {
  engine: EngineName;
  threads: number;
  format: typeof RESOLVE_FORMATS[number];
  inputFormat?: typeof INPUT_FORMATS[number];
  goldMentions?: boolean;
  singletons: boolean;
}

/** For a file that antecedent.json gives no preset. */
export const DEFAULT_PRESET: PresetName = 'technical';

export interface CheckOptions {
  preset?: PresetName;
  failOn: Level;
  format: typeof CHECK_FORMATS[number];
  engine: EngineName;
  inputFormat?: Format;
  threads: number;
}

export interface ScoreOptions {
  format: typeof SCORE_FORMATS[number];
}
