import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { NetworkWeights } from '../../src/engines/ranker/network';
import { MODELS_FOLDER } from '../../src/host/model-files';
import type { Step } from '../step';
import { writeExamples } from './examples';
import { fit, WORK_FOLDER } from './python';

const FIXTURES = join('test', 'fixtures');
const DATA = 'The training splits of LitBank (also with a character rewritten as "they"), GUM and GAP';

/** Takes over the trainer's weights, and records its scores on the example for the test that compares the product's. */
function collect(engine: string): NetworkWeights {
  const { weights, example } = JSON.parse(readFileSync(join(WORK_FOLDER, `${engine}.json`), 'utf8')) as { weights: Record<string, number[]>; example: number[] };
  writeFileSync(join(FIXTURES, `ranker-scores-${engine}.json`), `${JSON.stringify(example.map((score) => Number(score.toFixed(3))))}\n`);
  return Object.fromEntries(Object.entries(weights).map(([name, values]) => [name, Float32Array.from(values)])) as NetworkWeights;
}

export const fastNetworkStep: Step = {
  data: DATA,
  train(corpora) {
    writeExamples(corpora, readFileSync(join(FIXTURES, 'ranker-example.txt'), 'utf8'), WORK_FOLDER);
    fit('fast', 1);
    return { model: collect('fast'), scores: {} };
  },
};

export const accurateNetworkStep: Step = {
  data: `${DATA}; FacebookAI/roberta-base. It also makes embeddings.onnx and encoder.onnx`,
  train() {
    fit('accurate', availableParallelism());
    for (const file of ['embeddings.onnx', 'encoder.onnx']) copyFileSync(join(WORK_FOLDER, file), join(MODELS_FOLDER, file));
    return { model: collect('accurate'), scores: {} };
  },
};
