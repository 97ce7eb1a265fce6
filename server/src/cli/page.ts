import { basename, dirname, relative, resolve, sep } from 'node:path';
import { NO_PAUSE, type Pause } from '../analysis/pause';
import { messageOf } from '../base/display';
import type { EngineName } from '../engines/names';
import { joinCharacters } from '../features/manuscript/characters';
import { inNaturalOrder, type ManuscriptFile, type UnreadFile } from '../features/manuscript/manuscript';
import { skeletonOf } from '../features/manuscript/skeleton';
import { reportPage } from '../features/report/page';
import { STANDARD_INPUT } from '../host/files';
import { projectAbove } from '../host/project';
import { type Input, labelOf } from './input';
import { print } from './terminal';

/** A shell gives chapter 10 before chapter 2. Neighbours that are alike up to a number are put in order, and the rest stay as given. */
export function inReadingOrder(files: string[]): string[] {
  const folder = sharedFolder(files);
  const stemOf = (file: string): string => nameIn(folder, file).replace(/\d[^]*/, '#');
  const runs: string[][] = [];
  for (const [index, file] of files.entries()) {
    if (index === 0 || stemOf(file) !== stemOf(files[index - 1])) runs.push([]);
    runs[runs.length - 1].push(file);
  }
  return runs.flatMap((run) => run.sort(inNaturalOrder));
}

/** Gathers all the files into one HTML report. It may be passed on, so it names no folder above them. */
export class Page {
  private readonly files: ManuscriptFile[] = [];
  private readonly unread: UnreadFile[] = [];
  private readonly folder: string;
  private first = STANDARD_INPUT;

  constructor(paths: string[], private readonly engine: EngineName) {
    this.folder = sharedFolder(paths);
  }

  async add({ file, document, readings: { final } }: Input, pause: Pause): Promise<undefined> {
    const { text, blocks } = final.parsed;
    const chains = await skeletonOf(await final.whole(pause), pause);
    if (this.first === STANDARD_INPUT) this.first = file;
    this.files.push({ name: document || this.nameOf(file), text, format: blocks.at(0)?.format ?? 'plaintext', chains });
  }

  leaveOut(file: string, error: unknown): void {
    this.unread.push({ name: this.nameOf(file), cause: messageOf(error).replaceAll(this.folder + sep, '') });
  }

  async print(): Promise<void> {
    const { files, unread, engine, first } = this;
    if (files.length === 0) return;
    const declared = first === STANDARD_INPUT ? undefined : (await projectAbove(first))?.project.characters;
    const title = files.length > 1 ? basename(this.folder) : files[0].name;
    await print(await reportPage(await joinCharacters(files, declared ?? [], NO_PAUSE), { title, engine, unread }, NO_PAUSE));
  }

  private nameOf(file: string): string {
    return file === STANDARD_INPUT ? labelOf(file) : nameIn(this.folder, file);
  }
}

function nameIn(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, '/');
}

function sharedFolder(files: string[]): string {
  let folder = dirname(resolve(files[0]));
  while (files.some((file) => nameIn(folder, file).startsWith('../'))) folder = dirname(folder);
  return folder;
}
