import { env } from 'onnxruntime-common';
import { version } from '../../../package.json';
import { nativeRuntimeLoads } from '../host/language-model/native';

/** The first line is the version alone, for scripts. */
export function versionReport(): string {
  const runtime = nativeRuntimeLoads() ? `native (${process.platform}-${process.arch})` : 'WebAssembly';
  return `${version}\nONNX Runtime ${env.versions.common}, ${runtime}`;
}
