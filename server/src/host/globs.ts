import { posix, win32 } from 'node:path';
import { inNaturalOrder } from '../features/manuscript/manuscript';
import { PROJECT_FILE } from '../project/name';

const NEVER = ['**/node_modules/**', `**/${PROJECT_FILE}`];

interface Listing {
  /** From the folder, with forward slashes. */
  paths: string[];
  /** The globs that match no file in the folder. */
  idle: string[];
}

/** The files that some globs match, glob by glob, and each glob's in natural order. A glob that starts with `!` leaves files out. */
export async function listFiles(folder: string, globs: readonly string[]): Promise<Listing> {
  const { globby } = await import('globby');
  const ignore = [...NEVER, ...globs.filter(isNegative).map((pattern) => pattern.slice(1))];
  const wanted = globs.filter((pattern) => !isNegative(pattern));
  const matches = await Promise.all(wanted.map(async (pattern) => {
    // A project may come from a stranger, and must not have the whole disk searched.
    const found = leavesFolder(pattern) ? [] : await globby(pattern, { cwd: folder, ignore });
    // A glob without a wildcard comes back as it was written: "./prologue.md".
    return found.filter((path) => !leavesFolder(path)).map(posix.normalize).sort(inNaturalOrder);
  }));
  return { paths: [...new Set(matches.flat())], idle: wanted.filter((_, index) => matches[index].length === 0) };
}

function isNegative(pattern: string): boolean {
  return pattern.startsWith('!');
}

function leavesFolder(path: string): boolean {
  return win32.isAbsolute(path) || path.split('/').includes('..');
}
