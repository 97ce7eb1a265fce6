import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { bundledLicences } from './licences';
import { copyRuntimes } from './runtimes';
import { writeSchema } from './schema';

copyRuntimes();
writeSchema();
build({
  entryPoints: {
    cli: 'server/src/cli/main.ts',
    server: 'server/src/lsp/main.ts',
    index: 'server/src/index.ts',
    'runtime/process': 'server/src/host/language-model/process.ts',
    'runtime/encoder-thread': 'server/src/host/language-model/encoder-thread.ts',
    extension: 'client/extension.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  // VS Code's own Node, which is older than the command's.
  target: 'node22',
  // The models are found beside the manifest, wherever the package is installed.
  external: ['vscode', 'antecedent/package.json', '*.node'],
  alias: {
    // Its other build for Node needs import.meta, which a CommonJS bundle lacks.
    'onnxruntime-web': './node_modules/onnxruntime-web/dist/ort.node.min.js',
    // Its default build hides its imports from bundlers.
    'jsonc-parser': './node_modules/jsonc-parser/lib/esm/main.js',
  },
  metafile: true,
}).then(
  ({ metafile }) => writeFileSync('dist/licences.txt', bundledLicences(Object.keys(metafile.inputs))),
  // esbuild has printed the cause.
  () => process.exit(1),
);
