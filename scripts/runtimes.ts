import { cpSync, existsSync } from 'node:fs';

const NATIVE = `bin/napi-v6/${process.platform}/${process.arch}`;
const WEB_ASSEMBLY = 'ort-wasm-simd-threaded';

/**
 * Copies ONNX Runtime's CPU binaries for this machine, and its WebAssembly build for all others, to where its bundled code looks.
 * Users never install the runtime's package, whose install script would download CUDA.
 */
export function copyRuntimes(): void {
  const binaries = `node_modules/onnxruntime-node/${NATIVE}`;
  if (existsSync(binaries)) cpSync(binaries, `dist/${NATIVE}`, { recursive: true, filter: (path) => !/providers_/.test(path) });
  for (const extension of ['mjs', 'wasm']) {
    cpSync(`node_modules/onnxruntime-web/dist/${WEB_ASSEMBLY}.${extension}`, `dist/runtime/${WEB_ASSEMBLY}.${extension}`);
  }
}
