// The language model's own process, so that a crash in native code cannot take the server with it.
import { messageOf } from '../../base/display';
import type { WindowText } from '../../engines/ranker/window-text';
import { readModel } from '../model-files';
import { Encoders } from './encoders';
import type { Question, Reply } from './messages';
import { type Input, loadGraph } from './runtime';
import { subwordSplitter } from './subwords';

function reply(message: Reply): void {
  process.send?.(message);
}

function fail(error: unknown): void {
  reply({ failure: messageOf(error) });
}

async function loadEmbedder(): Promise<(window: WindowText) => Promise<Record<string, Input>>> {
  const embeddings = await loadGraph('embeddings');
  const toSubwords = subwordSplitter(readModel('subwords'));
  return async (window) => {
    const { ids, pointers } = toSubwords(window);
    const states = await embeddings({ ids: { type: 'int64', data: ids, dims: [1, ids.length] } });
    return { states, pointers: { type: 'int64', data: pointers, dims: [pointers.length] } };
  };
}

const encoders = new Encoders(Number(process.argv[2]), fail);
const embedder = loadEmbedder();

// Windows are never batched: weights are quantised beforehand but activations on the fly, so a batch would change the results.
process.on('message', async ({ id, window }: Question) => {
  reply({ id, vectors: await encoders.run(embedder.then((embed) => embed(window))) });
});
process.on('unhandledRejection', fail);
// An orderly exit would wait for the threads to finish their windows.
process.on('disconnect', () => process.kill(process.pid));
