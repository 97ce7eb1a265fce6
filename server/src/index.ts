import type { Entity } from './analysis/entity';
import { resolveText } from './analysis/resolve';
import { eitherOf } from './base/display';
import { DEFAULT_ENGINE, ENGINE_NAMES, type EngineName } from './engines/names';
import { resolverFor } from './host/models';
import { type Format, FORMATS } from './text/block';

export type { Entity, EntityMention } from './analysis/entity';
export type { ClassProbabilities, SemanticClass } from './classes/types';
export type { EngineName, Format };

export interface ResolveOptions {
  engine?: EngineName;
  /** `plaintext` unless given. */
  format?: Format;
}

/** Finds who or what a text speaks of, and every mention of each. */
export async function resolve(text: string, { engine = DEFAULT_ENGINE, format = 'plaintext' }: ResolveOptions = {}): Promise<Entity[]> {
  if (typeof text !== 'string') throw new TypeError('the text must be a string');
  checkChoice('engine', engine, ENGINE_NAMES);
  checkChoice('format', format, FORMATS);
  return resolveText(text, format, resolverFor(engine));
}

function checkChoice(option: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw new RangeError(`unknown ${option} '${value}'; choose ${eitherOf(choices)}`);
}
