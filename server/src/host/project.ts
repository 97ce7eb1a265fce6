import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { EMPTY_PROJECT, type Project } from '../project/format';
import { PROJECT_FILE } from '../project/name';
import { type ParsedProject, parseProject } from '../project/parse';

/** A file's project, and its place in that. */
interface FileInProject {
  /** From the folder of antecedent.json, with forward slashes. */
  path: string;
  project: Project;
}

/** A folder's antecedent.json as it is on disk, if there is one. One that cannot be read has a fault. */
export async function readProject(folder: string): Promise<ParsedProject | undefined> {
  try {
    return parseProject(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(join(folder, PROJECT_FILE))));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    return { text: '', project: EMPTY_PROJECT, fault: { start: 0, end: 0, message: `It cannot be read: ${message}` } };
  }
}

export async function writeProject(folder: string, text: string): Promise<void> {
  await writeFileAtomic(join(folder, PROJECT_FILE), text);
}

/** Where a file's antecedent.json may be, the nearest folder first. The first that has one counts, in the editor as in the command. */
export function foldersAbove(file: string): string[] {
  const inner = resolve(file);
  const folder = dirname(inner);
  return folder === inner ? [] : [folder, ...foldersAbove(folder)];
}

/** What the antecedent.json in a folder calls a file or folder: its path with forward slashes. Absent if it lies outside. */
export function pathWithin(folder: string, file: string): string | undefined {
  const path = relative(folder, file).replaceAll(sep, '/');
  return path.split('/')[0] === '..' || isAbsolute(path) ? undefined : path;
}

/** A file's project as it is on disk. One with a fault is an error. */
export async function projectAbove(file: string): Promise<FileInProject | undefined> {
  for (const folder of foldersAbove(file)) {
    const found = await readProject(folder);
    if (!found) continue;
    const { text, project, fault } = found;
    if (fault) throw new Error(`${join(folder, PROJECT_FILE)}:${text.slice(0, fault.start).split('\n').length}: ${fault.message}`);
    return { project, path: pathWithin(folder, file) ?? '' };
  }
  return undefined;
}
