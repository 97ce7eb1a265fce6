import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/paths';
import type { EngineName } from '../../server/src/engines/names';
import type { Input } from './inputs';

export const ONE_CORE = ['taskset', '--cpu-list', '0'];
export const ANTECEDENT = [process.execPath, COMMAND];

interface Run {
  /** From launch to exit. */
  seconds: number;
  stderr: string;
}

const runs = new Map<string, Run>();

/**
 * Runs a command once, however many tables want its time.
 * @param output A file descriptor for what it prints.
 */
export function run(command: string[], output?: number): Run {
  const key = command.join(' ');
  if (!runs.has(key) || output !== undefined) {
    const start = performance.now();
    const { error, status, signal, stderr } = spawnSync(command[0], command.slice(1), { stdio: ['ignore', output ?? 'ignore', 'pipe'], encoding: 'utf8' });
    if (error) throw error;
    if (status !== 0) throw new Error(`${key} ended with ${signal ?? `status ${status}`}\n${stderr}`);
    runs.set(key, { seconds: (performance.now() - start) / 1000, stderr });
  }
  return runs.get(key)!;
}

export function resolveCommand(engine: EngineName, { file }: Input, format = 'json'): string[] {
  return [...ANTECEDENT, 'resolve', '--engine', engine, '--format', format, file];
}

export function secondsOnOneCore(engine: EngineName, input: Input): number {
  return run([...ONE_CORE, ...resolveCommand(engine, input), '--threads', '1']).seconds;
}

/** One call of the library, on one core, after a sentence has loaded the models. */
export function secondsInLibrary(engine: EngineName, { file, format }: Input, sentence: Input): number {
  return Number(run([...ONE_CORE, process.execPath, join(__dirname, 'library.mjs'), engine, format, file, sentence.text]).stderr);
}
