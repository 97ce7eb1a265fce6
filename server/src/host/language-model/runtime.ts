import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Runtime from 'onnxruntime-common';
import { MODELS_FOLDER } from '../model-files';
import { nativeRuntimeLoads } from './native';

export interface Input {
  type: 'int64' | 'float32';
  data: number[] | Float32Array;
  dims: readonly number[];
}

/** A network with one output. */
type Graph = (inputs: Record<string, Input>) => Promise<Input & { data: Float32Array }>;

/** ONNX Runtime: native where that loads, else WebAssembly, which the build puts beside this bundle. */
async function loadRuntime(): Promise<typeof Runtime> {
  if (nativeRuntimeLoads()) return import('onnxruntime-node');
  const runtime = await import('onnxruntime-web');
  runtime.env.wasm.numThreads = 1;
  runtime.env.wasm.wasmPaths = `${pathToFileURL(__dirname).href}/`;
  return runtime;
}

/** It runs on the calling thread alone. Threads that share one window wait for each other, and gain less than with a window each. */
export async function loadGraph(name: string): Promise<Graph> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const options = { intraOpNumThreads: 1, logSeverityLevel: 4, enableMemPattern: false } as const;
  const session = await InferenceSession.create(join(MODELS_FOLDER, `${name}.onnx`), options);
  return async (inputs) => {
    const tensors = Object.entries(inputs).map(([input, { type, data, dims }]) => [input, new Tensor(type, data, dims)] as const);
    const [{ data, dims }] = Object.values(await session.run(Object.fromEntries(tensors)));
    return { type: 'float32', data: data as Float32Array, dims };
  };
}
