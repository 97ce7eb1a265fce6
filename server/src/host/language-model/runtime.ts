import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Runtime from 'onnxruntime-common';

// The build puts both runtimes beside this bundle: see scripts/runtimes.ts.
const NATIVE_FOLDER = join(__dirname, '..', 'bin', 'napi-v6', process.platform, process.arch);

/** ONNX Runtime: native where the package has it for this machine, else WebAssembly. */
export async function loadRuntime(threads: number): Promise<typeof Runtime> {
  if (existsSync(NATIVE_FOLDER)) return import('onnxruntime-node');
  const runtime = await import('onnxruntime-web');
  runtime.env.wasm.numThreads = threads;
  runtime.env.wasm.wasmPaths = `${pathToFileURL(__dirname).href}/`;
  return runtime;
}
