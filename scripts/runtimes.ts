import { cpSync } from 'node:fs';

/**
 * The files that ONNX Runtime loads to run on a CPU, by VS Code's name for each platform that it is built for.
 * The rest of its package serves GPUs, which Windows loads only on demand, or repeats a file under another name.
 */
export const NATIVE_LIBRARIES: Record<string, string> = {
  'darwin-arm64': 'libonnxruntime.1.dylib',
  'linux-arm64': 'libonnxruntime.so.1',
  'linux-x64': 'libonnxruntime.so.1',
  'win32-arm64': 'onnxruntime.dll',
  'win32-x64': 'onnxruntime.dll',
};

const WEB_ASSEMBLY = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

/** The same paths hold in the runtime's package and in dist/, where its bundled code looks. */
export function nativeFiles(platform: string): string[] {
  return ['onnxruntime_binding.node', NATIVE_LIBRARIES[platform]].map((file) => `bin/napi-v6/${platform.replace('-', '/')}/${file}`);
}

/** Users never install the runtime's package, whose install script would download CUDA. */
export function copyRuntimes(): void {
  for (const file of Object.keys(NATIVE_LIBRARIES).flatMap(nativeFiles)) cpSync(`node_modules/onnxruntime-node/${file}`, `dist/${file}`);
  for (const file of WEB_ASSEMBLY) cpSync(`node_modules/onnxruntime-web/dist/${file}`, `dist/runtime/${file}`);
}
