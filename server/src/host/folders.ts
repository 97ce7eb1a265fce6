import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { globby } from 'globby';
import { MARKDOWN_EXTENSIONS } from './files';

const TEXTS = `**/*{.txt,${[...MARKDOWN_EXTENSIONS].join(',')}}`;

/**
 * The text and Markdown files in a folder, in order, less those that Git ignores and those in hidden folders or node_modules.
 * Any other path stands for itself, and reading it tells what is wrong with it.
 */
export async function textsAt(path: string): Promise<string[]> {
  const isFolder = await stat(path).then((entry) => entry.isDirectory(), () => false);
  if (!isFolder) return [path];
  const names = await globby(TEXTS, {
    cwd: path, gitignore: true, ignore: ['**/node_modules'], caseSensitiveMatch: false, followSymbolicLinks: false,
  });
  if (names.length === 0) throw new Error('holds no text or Markdown file that Git does not ignore');
  return names.sort().map((name) => join(path, name));
}
