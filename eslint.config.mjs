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
const INPUT_OUTPUT = { regex: '^node:', message: 'The core does no I/O: host/ hands it what it needs.' };

function boundaries(layer, position) {
  const below = [...LAYERS.slice(position + 1), 'training'];
  const patterns = [NETWORK, EDITOR, { regex: `^(\\.\\./)+(${below.join('|')})/`, message: 'Imports point up the list of layers.' }];
  if (layer !== 'lsp') patterns.push(PROTOCOL);
  if (CORE.includes(layer)) patterns.push(INPUT_OUTPUT);
  return { files: [`server/src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'release', '.cache', '.venv', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  stylistic.configs.customize({ semi: true, braceStyle: '1tbs', arrowParens: true, quoteProps: 'as-needed' }),
  { rules: { '@stylistic/max-len': ['error', { code: 140, ignoreRegExpLiterals: true, ignoreStrings: true, ignoreTemplateLiterals: true }] } },
  {
    files: ['client/**', 'server/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-globals': ['error', 'fetch', 'WebSocket'],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['client/**'], rules: { 'no-restricted-imports': ['error', { patterns: [NETWORK] }] } },
  LAYERS.map(boundaries),
);
