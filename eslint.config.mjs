import { builtinModules } from 'node:module';
import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Text flows down this list. A layer imports only from those before it. */
const CORE = ['base', 'text', 'project', 'language', 'classes', 'engines', 'analysis', 'metrics', 'formats', 'features'];
const WAYS_IN = ['lsp', 'cli'];
const LAYERS = [...CORE, 'host', ...WAYS_IN];

const NETWORK = { regex: '^(node:)?(net|https?|http2|dgram|dns|tls)(/|$)', message: 'The product opens no network connection.' };
const EDITOR = { regex: '^vscode$', message: 'Only client/ knows VS Code.' };
const PROTOCOL = { regex: '^vscode-(language|jsonrpc)', message: 'Only lsp/ knows the protocol.' };
const NO_IO = 'The core does no I/O: host/ hands it what it needs.';
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: NO_IO };
const FILES = { regex: '^(node:)?(fs|child_process)(/|$)', message: 'The server leaves files and processes to host/.' };
const NETWORK_GLOBALS = ['fetch', 'WebSocket'];

const coreWithoutIo = {
  files: CORE.map((layer) => `server/src/${layer}/**`),
  rules: {
    'no-restricted-globals': ['error', ...NETWORK_GLOBALS, ...['process', 'console'].map((name) => ({ name, message: NO_IO }))],
    // The rules on imports do not see `import()`.
    'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: NO_IO }],
  },
};

function boundaries(layer, position) {
  const below = [...LAYERS.slice(position + 1), 'training'];
  const patterns = [NETWORK, EDITOR, { regex: `^(\\.\\./)+((${below.join('|')})/|index$)`, message: 'Imports point up the list of layers.' }];
  patterns.push(layer === 'lsp' ? FILES : PROTOCOL);
  if (CORE.includes(layer)) patterns.push(NODE);
  return { files: [`server/src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'release', '.cache', '.venv', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  stylistic.configs.customize({ semi: true, braceStyle: '1tbs', arrowParens: true, quoteProps: 'as-needed' }),
  // A list may fill its lines.
  { rules: { '@stylistic/list-style': 'off' } },
  { rules: { '@stylistic/max-len': ['error', { code: 140, ignoreRegExpLiterals: true, ignoreStrings: true, ignoreTemplateLiterals: true }] } },
  {
    files: ['client/**', 'server/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-globals': ['error', ...NETWORK_GLOBALS],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['client/**'], rules: { 'no-restricted-imports': ['error', { patterns: [NETWORK] }] } },
  { files: ['server/src/index.ts'], rules: { 'no-restricted-imports': ['error', { patterns: [NETWORK, EDITOR, PROTOCOL] }] } },
  LAYERS.map(boundaries),
  coreWithoutIo,
);
