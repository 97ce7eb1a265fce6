import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SEED } from '../random';

/** Examples, checkpoints and the trainer's results. */
export const WORK_FOLDER = join('.cache', 'ranker');

/** `hf` comes with the trainer's Python packages. */
export function fetchFromHub(file: string): string {
  execFileSync('hf', ['download', 'FacebookAI/roberta-base', file, '--local-dir', WORK_FOLDER]);
  return readFileSync(join(WORK_FOLDER, file), 'utf8');
}

export function fit(engine: string, threads: number): void {
  execFileSync('python3', [join(__dirname, 'fitting', 'fit.py'), engine, WORK_FOLDER, `--seed=${SEED}`, `--threads=${threads}`], { stdio: 'inherit' });
}
