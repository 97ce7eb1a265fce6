import { build } from 'esbuild';

const BUNDLES = {
  'dist/cli.js': 'server/src/cli/main.ts',
  'dist/server.js': 'server/src/lsp/main.ts',
  'dist/index.js': 'server/src/index.ts',
  'dist/extension.js': 'client/extension.ts',
};

for (const [outfile, entry] of Object.entries(BUNDLES)) {
  build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // The models are found beside the manifest, wherever the package is installed.
    external: ['vscode', 'antecedent/package.json'],
    logLevel: 'warning',
  }).catch(() => {
    // esbuild has printed the cause.
    process.exitCode = 1;
  });
}
