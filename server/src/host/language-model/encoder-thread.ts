// One of the threads of the language model's process. It is sent the next window only when it has answered the last.
import { parentPort } from 'node:worker_threads';
import { collectGarbage } from '../memory';
import { type Input, loadGraph } from './runtime';

const encoder = loadGraph('encoder');

parentPort?.on('message', async (inputs: Record<string, Input>) => {
  parentPort?.postMessage((await (await encoder)(inputs)).data);
  // Each window leaves a megabyte of arrays behind, and V8 would let 64 of them pile up.
  collectGarbage();
});
