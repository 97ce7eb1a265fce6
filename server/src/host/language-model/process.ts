// The language model's own process, so that a crash in native code cannot take the server with it.
import { join } from 'node:path';
import { MODELS_FOLDER, readModel } from '../model-files';
import type { Question, Reply } from './messages';
import { loadRuntime } from './runtime';
import { subwordSplitter } from './subwords';

async function load(threads: number): Promise<(question: Question) => Promise<Float32Array>> {
  const { InferenceSession, Tensor } = await loadRuntime(threads);
  const options = { intraOpNumThreads: threads, logSeverityLevel: 4, enableMemPattern: false } as const;
  const embeddings = await InferenceSession.create(join(MODELS_FOLDER, 'embeddings.onnx'), options);
  const encoder = await InferenceSession.create(join(MODELS_FOLDER, 'encoder.onnx'), options);
  const toSubwords = subwordSplitter(readModel('subwords'));
  return async ({ window }) => {
    const { ids, pointers } = toSubwords(window);
    const { states } = await embeddings.run({ ids: new Tensor('int64', ids, [1, ids.length]) });
    const { vectors } = await encoder.run({ states, pointers: new Tensor('int64', pointers, [pointers.length]) });
    return vectors.data as Float32Array;
  };
}

// One window at a time: weights are quantised beforehand but activations on the fly, so a batch would change the results.
const loaded = load(Number(process.argv[2]));
let queue: Promise<unknown> = loaded.catch(() => undefined);

process.on('message', (question: Question) => {
  queue = queue
    .then(async (): Promise<Reply> => ({ id: question.id, vectors: await (await loaded)(question) }))
    .catch((error: unknown): Reply => ({ id: question.id, failure: error instanceof Error ? error.message : String(error) }))
    .then((reply) => process.send?.(reply));
});
process.on('disconnect', () => process.exit());
