import { readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { EMPTY_PROJECT, type Project } from '../project/format';
import { PROJECT_FILE } from '../project/name';
import { type ParsedProject, parseProject } from '../project/parse';

/** A file's project, and its place in that. */
export interface FileInProject {
  /** The path of the folder that holds antecedent.json. */
  folder: string;
  /** From that folder, with forward slashes. */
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

/** For the command: the nearest antecedent.json in or above a file's folder. One with a fault is an error. */
export async function projectAbove(file: string): Promise<FileInProject | undefined> {
  for (let inner = resolve(file), folder = dirname(inner); folder !== inner; inner = folder, folder = dirname(folder)) {
    const { text = '', project, fault } = await readProject(folder) ?? {};
    if (fault) throw new Error(`${join(folder, PROJECT_FILE)}:${text.slice(0, fault.start).split('\n').length}: ${fault.message}`);
    if (project) return { folder, path: relative(folder, file).replaceAll(sep, '/'), project };
  }
  return undefined;
}
