import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../model-files';

// The build puts it there: see scripts/runtimes.ts.
const BINDING = join(PACKAGE_FOLDER, 'dist', 'bin', 'napi-v6', process.platform, process.arch, 'onnxruntime_binding.node');

/**
 * Whether ONNX Runtime's native build runs here. Only loading it tells, since it needs libraries that a machine may lack:
 * Visual C++ on Windows, glibc on Linux, and those of macOS 14. Loading starts no session, and so no telemetry.
 */
export function nativeRuntimeLoads(): boolean {
  try {
    createRequire(__filename)(BINDING);
    return true;
  } catch {
    return false;
  }
}
