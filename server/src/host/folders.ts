import { stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { convertPathToPattern, globby } from 'globby';
import { MARKDOWN_EXTENSIONS } from './files';

const TEXTS = `**/*{.txt,${[...MARKDOWN_EXTENSIONS].join(',')}}`;

/**
 * The text and Markdown files in a folder, in order, less those that Git ignores and those in hidden folders or node_modules.
 * Any other path stands for itself, and reading it tells what is wrong with it.
 */
export async function textsAt(path: string): Promise<string[]> {
  const isFolder = await stat(path).then((entry) => entry.isDirectory(), () => false);
  if (!isFolder) return [path];
  // Outside a repository, only the .gitignore files below the starting folder count, so that is the working one if it can be.
  const inner = relative('.', path);
  const cwd = isAbsolute(inner) || inner.split(sep)[0] === '..' ? path : '.';
  const prefix = cwd === '.' && inner ? `${convertPathToPattern(inner)}/` : '';
  const names = await globby(prefix + TEXTS, {
    cwd, gitignore: true, ignore: [`${prefix}**/node_modules`], caseSensitiveMatch: false, followSymbolicLinks: false,
  });
  if (names.length === 0) throw new Error('holds no text or Markdown file that Git does not ignore');
  return names.sort().map((name) => join(cwd, name));
}
