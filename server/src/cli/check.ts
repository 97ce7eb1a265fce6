import { resolve } from 'node:path';
import { Analysis } from '../analysis/analysis';
import { check } from '../features/checks/check';
import { formatOf, readText, STANDARD_INPUT } from '../host/files';
import { textsAt } from '../host/folders';
import { languageModel, resolverFor } from '../host/models';
import { projectAbove } from '../host/project';
import { LEVELS } from '../project/check-names';
import { policyFor, presetFor } from '../project/checks';
import { EMPTY_PROJECT } from '../project/format';
import { type Finding, findingsIn, LINE_FORMATS } from './findings';
import { guidanceOnDisk } from './guidance';
import { faultIn, labelOf } from './input';
import { type CheckOptions, DEFAULT_PRESET } from './options';
import { numbered, withProgress } from './progress';
import { print, printableJson, reportError } from './terminal';

const FAILURE_STATUS = 1;

/** A file that fails is reported, and the rest are still done. */
export async function checkPaths(paths: string[], options: CheckOptions): Promise<void> {
  const { threads, format, failOn } = options;
  languageModel.threads = threads;
  const files = await filesAt(paths);
  const all: Finding[][] = [];
  for (const [index, file] of files.entries()) {
    const label = numbered(labelOf(file), index, files.length);
    const findings = await orNone(file, checkFile(file, label, options));
    if (findings.some(({ level }) => LEVELS.indexOf(level) >= LEVELS.indexOf(failOn))) process.exitCode ||= FAILURE_STATUS;
    if (format === 'json') all.push(findings);
    else await print(findings.map((finding) => `${LINE_FORMATS[format](finding)}\n`).join(''));
  }
  if (format === 'json') await print(`${printableJson(all.flat())}\n`);
}

/** Each file once, however often it is named. */
async function filesAt(paths: string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const path of paths) for (const file of await orNone(path, textsAt(path))) files.set(resolve(file), file);
  return [...files.values()];
}

function orNone<Item>(path: string, items: Promise<Item[]>): Promise<Item[]> {
  return items.catch((error: unknown) => {
    reportError(faultIn(path, error));
    return [];
  });
}

async function checkFile(file: string, label: string, { preset, engine, inputFormat = formatOf(file) }: CheckOptions): Promise<Finding[]> {
  const { project = EMPTY_PROJECT, path = file } = await projectAbove(file) ?? {};
  const policy = policyFor(project, path, preset ?? presetFor(project, path) ?? DEFAULT_PRESET);
  if (!policy) return [];
  const text = await readText(file, inputFormat);
  const readings = new Analysis(resolverFor(engine)).update(text, inputFormat, await guidanceOnDisk(file, text));
  const problems = await withProgress(label, () => readings.progress, (pause) => check(readings.final, policy, pause));
  return findingsIn(file === STANDARD_INPUT ? '<stdin>' : file, text, problems);
}
