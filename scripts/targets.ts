import { join } from 'node:path';
import { name, version } from '../package.json';
import { ROOT } from './paths';
import { NATIVE_LIBRARIES } from './runtimes';

/** Has WebAssembly alone, and so installs anywhere. */
export const UNIVERSAL = 'universal';
export const TARGETS = [...Object.keys(NATIVE_LIBRARIES), UNIVERSAL];
export const CURRENT_TARGET = TARGETS.find((target) => target === `${process.platform}-${process.arch}`) ?? UNIVERSAL;

export function vsixOf(target: string): string {
  return join(ROOT, 'release', target === UNIVERSAL ? `${name}-${version}.vsix` : `${name}-${target}-${version}.vsix`);
}
