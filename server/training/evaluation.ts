import { availableParallelism } from 'node:os';
import { Option, program } from 'commander';
import { DEFAULT_ENGINE, ENGINE_NAMES, type EngineName } from '../src/engines/names';
import { languageModel } from '../src/host/models';
import { CORPORA_OPTION } from './corpora/option';

/** Runs `npm run evaluate:NAME`, which measures one engine on one split of a corpus. The first split is the default. */
export function runEvaluation<Split extends string>(
  name: string, corpus: string, splits: Split[], evaluate: (options: { split: Split; engine: EngineName }) => Promise<void>,
): void {
  languageModel.threads = availableParallelism();
  void program
    .name(`npm run evaluate:${name} --`)
    .addOption(CORPORA_OPTION)
    .addOption(new Option('--split <split>', `of ${corpus}`).choices(splits).default(splits[0]))
    .addOption(new Option('--engine <engine>').choices(ENGINE_NAMES).default(DEFAULT_ENGINE))
    .action(evaluate)
    .parseAsync();
}
