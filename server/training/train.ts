import { Argument, program } from 'commander';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { MODELS_FOLDER, modelPath } from '../src/host/model-files';
import { CORPORA_OPTION, corporaFolder } from './corpora/option';
import { SEED } from './random';
import { STEPS } from './steps';

const MANIFEST = join(MODELS_FOLDER, 'manifest.json');

function record(name: string, entry: object): void {
  const manifest = { ...(existsSync(MANIFEST) && JSON.parse(readFileSync(MANIFEST, 'utf8'))), [name]: entry };
  const inOrder = Object.keys(STEPS).map((step) => [step, manifest[step]]);
  writeFileSync(MANIFEST, `${JSON.stringify(Object.fromEntries(inOrder), null, 2)}\n`);
}

async function train(names: string[]): Promise<void> {
  const corpora = corporaFolder();
  for (const [name, step] of Object.entries(STEPS)) {
    if (names.length && !names.includes(name)) continue;
    console.error(`Training ${name}`);
    const { model, scores } = await step.train(corpora);
    writeFileSync(modelPath(name), serialize(model));
    record(name, { data: step.data, command: `npm run train -- ${name}`, seed: SEED, scores });
    console.log(name, JSON.stringify(scores));
  }
}

void program
  .name('npm run train --')
  .addArgument(new Argument('[models...]', 'the models to train (default: all, in order)').choices(Object.keys(STEPS)))
  .addOption(CORPORA_OPTION)
  .action(train)
  .parseAsync();
