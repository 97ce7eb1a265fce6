import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize } from 'node:v8';

export const PACKAGE_FOLDER = dirname(require.resolve('antecedent/package.json'));
export const MODELS_FOLDER = join(PACKAGE_FOLDER, 'server', 'models');

export function modelPath(name: string): string {
  return join(MODELS_FOLDER, `${name}.bin`);
}

/** Models are plain data in V8's serialisation format, which loads typed arrays at once. Node 22 to 26 write the same version of it. */
export function readModel<T>(name: string): T {
  try {
    return deserialize(readFileSync(modelPath(name))) as T;
  } catch (cause) {
    throw new Error(`the model ${modelPath(name)} is missing or damaged; install Antecedent again`, { cause });
  }
}
