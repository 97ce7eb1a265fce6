import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Folder } from './folder';

const COMMAND = join(__dirname, '..', '..', 'dist', 'cli.js');

const AMBIGUOUS = 'Remove the disk from the drive and clean it.\n';
const BARE = 'The cache is cleared. This is slow.\n';

suite('antecedent check', () => {
  const folder = new Folder();

  function run(args: string, input = ''): { status: number | null; stdout: string; stderr: string } {
    const options = { cwd: folder.path, input, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'check', '--engine', 'fast', ...args.split(' ')], options);
    return { status, stdout, stderr };
  }

  function found(args: string): string[] {
    return JSON.parse(run(`--format json ${args}`).stdout).map(({ file, rule, level }: Record<string, string>) => `${file} ${rule} ${level}`);
  }

  test('it prints a line for each finding, counted as editors count, and fails on a warning', () => {
    folder.save({ 'a.md': `\uFEFF${BARE}\n${AMBIGUOUS}`.replaceAll('\n', '\r\n') });
    assert.deepEqual(run('a.md'), {
      status: 1,
      stdout: 'a.md:1:23: warning: "This" opens a sentence without a noun to say what it means [bare-this]\n'
        + 'a.md:3:42: info: "it" could mean "the disk" or "the drive" [ambiguous]\n',
      stderr: '',
    });
  });

  test('what rests on the engine fails only when that is asked for', () => {
    assert.deepEqual([run('-', AMBIGUOUS).status, run('--fail-on info -', AMBIGUOUS).status, run('--fail-on error -', BARE).status], [0, 1, 0]);
  });

  test('JSON is one list, with each candidate and its place', () => {
    folder.save({ 'a.txt': AMBIGUOUS, 'clear.txt': 'The server starts.' });
    const at = (column: number, endColumn: number) => ({ line: 1, column, endLine: 1, endColumn });
    assert.deepEqual(JSON.parse(run('--format json a.txt clear.txt').stdout), [{
      file: 'a.txt', ...at(42, 44), level: 'info', message: '"it" could mean "the disk" or "the drive"', rule: 'ambiguous',
      candidates: [{ text: 'the disk', ...at(8, 16) }, { text: 'the drive', ...at(22, 31) }],
    }]);
    assert.equal(run('--format json clear.txt').stdout, '[]\n');
  });

  test('GitHub\'s annotations keep the user\'s words as text', () => {
    folder.save({ 'a,b.md': 'The `50%0A` parser calls the lexer, and it stops.' });
    assert.equal(
      run('--format github a,b.md').stdout,
      '::notice file=a%2Cb.md,line=1,col=41,endColumn=43,title=ambiguous::"it" could mean "The 50%250A parser" or "the lexer"\n',
    );
  });

  test('in a folder it reads each text once, and leaves out what Git or antecedent.json ignores', () => {
    const ignored = ['docs/built/a.md', 'docs/draft.md', 'docs/old/a.md', 'docs/node_modules/a.md', 'docs/.hidden/a.md', 'docs/code.ts'];
    folder.save({
      ...Object.fromEntries(['docs/b.md', 'docs/a/c.TXT', ...ignored].map((name) => [name, BARE])),
      '.git/HEAD': '', '.gitignore': 'built/\n', 'docs/.gitignore': 'draft.md\n', 'antecedent.json': { version: 1, checks: { ignore: ['docs/old'] } },
    });
    assert.deepEqual(found('docs docs/b.md docs/old/a.md'), ['docs/a/c.TXT bare-this warning', 'docs/b.md bare-this warning']);
  });

  test('the working folder\'s .gitignore counts outside a repository too', () => {
    folder.save({ 'docs/a.md': BARE, 'docs/built/a.md': BARE, '.gitignore': '/docs/built/\n' });
    assert.deepEqual(found('docs'), ['docs/a.md bare-this warning']);
  });

  test('antecedent.json gives each path its preset and each rule its level, and --preset overrides the presets', () => {
    const checks = { presets: { specs: 'requirements', tales: 'fiction' }, rules: { ambiguous: 'error' } };
    folder.save({ 'a.md': AMBIGUOUS, 'specs/a.md': 'The pump logs its state.', 'tales/a.md': AMBIGUOUS, 'antecedent.json': { version: 1, checks } });
    assert.deepEqual(found('.'), ['a.md ambiguous error', 'specs/a.md any-pronoun warning']);
    assert.deepEqual(found('--preset fiction .'), []);
  });

  test('an error names its cause and outranks a finding, and the other files are still checked', () => {
    folder.save({ 'a.md': BARE, 'empty/a.png': '' });
    const { status, stdout, stderr } = run('missing.md empty a.md');
    assert.equal(status, 2);
    assert.match(stdout, /^a\.md:1:23: warning/);
    assert.match(stderr, /^antecedent: empty: holds no text or Markdown file.*\nantecedent: missing\.md: no such file or directory\n$/);
  });

  test('a misspelt rule in antecedent.json is an error', () => {
    folder.save({ 'a.md': BARE, 'antecedent.json': { version: 1, checks: { rules: { 'bare-that': 'off' } } } });
    const { status, stderr } = run('a.md');
    assert.equal(status, 2);
    assert.match(stderr, /antecedent\.json:1: checks\.rules\.bare-that: .*"bare-this"/);
  });
});
