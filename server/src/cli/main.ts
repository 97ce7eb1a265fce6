#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description } from '../../../package.json';
import { messageOf } from '../base/display';
import { DEFAULT_ENGINE, ENGINE_NAMES } from '../engines/names';
import { LEVELS, PRESET_NAMES } from '../project/check-names';
import { FORMATS } from '../text/block';
import {
  CHECK_FORMATS, type CheckOptions, DEFAULT_PRESET, INPUT_FORMATS, RESOLVE_FORMATS, type ResolveOptions, SCORE_FORMATS, type ScoreOptions,
} from './options';
import { ERROR_STATUS, reportError } from './terminal';
import { versionReport } from './version';

const RESOLVE_EXAMPLES = `
Examples:
  antecedent resolve chapter.txt notes.md
  antecedent resolve --engine fast --format json chapter.txt
  echo "Maria thanked Tom when she left." | antecedent resolve -
  antecedent resolve --format conllu chapter.txt > chapter.conllu
  antecedent resolve --format html chapters/*.md > report.html`;

const CHECK_EXAMPLES = `
Examples:
  antecedent check README.md docs
  antecedent check --preset requirements --format github specs`;

const LSP_EXAMPLES = `
Example, as the server command in an editor's settings:
  antecedent lsp --stdio`;

const SCORE_EXAMPLES = `
Example:
  antecedent resolve --gold-mentions --format conll key.conll > response.conll
  antecedent score key.conll response.conll`;

function parseCount(value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 to 999.');
  return Number(value);
}

const ENGINE_OPTION = new Option('--engine <engine>', 'how to link mentions').choices(ENGINE_NAMES).default(DEFAULT_ENGINE);
const THREADS_OPTION = new Option('--threads <count>', 'cores for the language model of the accurate engine')
  .argParser(parseCount).default(availableParallelism());

function inputFormatOption(formats: readonly string[]): Option {
  return new Option('--input-format <format>', 'how to read the files, whatever their extensions').choices(formats);
}

function formatOption(formats: readonly string[]): Option {
  return new Option('--format <format>', 'what to print').choices(formats).default('text');
}

const program = new Command('antecedent')
  .description(description)
  .option('-V, --version', 'show the version, and how the language model runs here')
  // Commander's own option wants its text beforehand, which would load the runtime for every command.
  .on('option:version', () => {
    console.log(versionReport());
    throw new CommanderError(0, 'commander.version', '');
  })
  .addHelpText('after', RESOLVE_EXAMPLES)
  .configureOutput({ outputError: (message) => reportError(message.replace(/^error: /, '').trim().replaceAll('\n', ' ')) })
  .exitOverride();

program.command('resolve')
  .description('show who or what each pronoun refers to')
  .argument('<files...>', 'plain text, Markdown, CoNLL-2012 or CoNLL-U files; - is standard input')
  .addOption(ENGINE_OPTION)
  .addOption(formatOption(RESOLVE_FORMATS))
  .addOption(inputFormatOption(INPUT_FORMATS))
  .option('--gold-mentions', 'link the mentions that a CoNLL file marks, and find no others')
  .option('--no-singletons', 'leave out what is mentioned only once')
  .addOption(THREADS_OPTION)
  .addHelpText('after', RESOLVE_EXAMPLES)
  .action(async (files: string[], options: ResolveOptions) => (await import('./resolve')).resolveFiles(files, options));

program.command('check')
  .description('report pronouns that a reader could misread')
  .argument('<paths...>', 'plain text or Markdown files, or folders of them; - is standard input')
  .addOption(new Option('--preset <preset>', `the rules to apply, if not those of antecedent.json or else ${DEFAULT_PRESET}`).choices(PRESET_NAMES))
  .addOption(new Option('--fail-on <level>', 'the mildest finding that gives exit status 1').choices(LEVELS).default('warning'))
  .addOption(formatOption(CHECK_FORMATS))
  .addOption(ENGINE_OPTION)
  .addOption(inputFormatOption(FORMATS))
  .addOption(THREADS_OPTION)
  .addHelpText('after', CHECK_EXAMPLES)
  .action(async (paths: string[], options: CheckOptions) => (await import('./check')).checkPaths(paths, options));

program.command('score')
  .description('score chains against a key, by MUC, B-cubed and CEAF-e')
  .argument('<key>', 'the right chains, in CoNLL-2012, or in CoNLL-U if the name ends in .conllu')
  .argument('<response>', 'the chains to score, for the same words; - is standard input')
  .addOption(formatOption(SCORE_FORMATS))
  .addHelpText('after', SCORE_EXAMPLES)
  .action(async (key: string, response: string, options: ScoreOptions) => (await import('./score')).scoreFiles(key, response, options));

program.command('lsp')
  .description('run the language server, for any editor')
  .option('--stdio', 'talk to the editor on standard input and output, the only transport')
  // The protocol library reads this one from the arguments itself.
  .option('--clientProcessId <pid>', 'exit when this process does')
  .addHelpText('after', LSP_EXAMPLES)
  .action(async () => (await import('../lsp/server')).startServer());

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (error.code !== 'EPIPE') reportError(`cannot write the output: ${error.message}`);
  process.exit();
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportError(messageOf(error));
  else if (error.exitCode !== 0) process.exitCode = ERROR_STATUS;
});
