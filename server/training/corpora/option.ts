import { Option, program } from 'commander';
import { existsSync } from 'node:fs';

export const CORPORA_OPTION = new Option('--corpora <folder>', 'where the corpora are').default('../shared/corpora');

/** The folder that the running command was given. */
export function corporaFolder(): string {
  const { corpora } = program.opts<{ corpora: string }>();
  if (!existsSync(corpora)) program.error(`${corpora}: no such folder. Give the corpora's path with --corpora.`);
  return corpora;
}
