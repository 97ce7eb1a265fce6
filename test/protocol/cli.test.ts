import assert from 'node:assert/strict';
import { spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { version } from '../../package.json';
import type { Entity } from '../../server/src/analysis/entity';
import { DEFAULT_ENGINE, ENGINE_NAMES } from '../../server/src/engines/names';
import { conll } from '../unit/corpora';
import { Folder } from './folder';

const ROOT = join(__dirname, '..', '..');
const COMMAND = join(ROOT, 'dist', 'cli.js');
const ICON = readFileSync(join(ROOT, 'media', 'icon.png'));
const STORY = 'Maria thanked Tom when she left.\nHe waved.\n';

interface Result {
  file: string;
  engine: string;
  document?: string;
  text?: string;
  entities: Entity[];
}

suite('the command', () => {
  const folder = new Folder();
  setup(() => save('story.txt', STORY));

  function save(name: string, content: string | Buffer): string {
    folder.save({ [name]: content });
    return name;
  }

  function run(args: string[], input = '', env = {}): SpawnSyncReturns<string> {
    return spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder.path, input, encoding: 'utf8', env: { CI: 'true', ...env } });
  }

  function resolveToJson(...args: string[]): Result[] {
    const { stdout, stderr, status } = run(['resolve', '--format', 'json', ...args]);
    assert.deepEqual({ stderr, status }, { stderr: '', status: 0 });
    return stdout.trimEnd().split('\n').map((line) => JSON.parse(line));
  }

  test('shows each pronoun with its antecedent, then the chains', () => {
    assert.equal(run(['resolve', '-'], STORY).stdout, [
      'standard input',
      '  1  Maria thanked Tom when she [→ Maria] left.',
      '  2  He [→ Tom] waved.',
      '',
      'Chains',
      '  Maria (Person), 2 mentions: Maria, she',
      '  Tom (Person), 2 mentions: Tom, he',
      '\n',
    ].join('\n'));
  });

  test('colour adds to the same text', () => {
    const coloured = run(['resolve', 'story.txt'], '', { FORCE_COLOR: '1' }).stdout;
    assert.notEqual(coloured, stripVTControlCharacters(coloured));
    assert.equal(stripVTControlCharacters(coloured), run(['resolve', 'story.txt']).stdout);
  });

  for (const engine of ENGINE_NAMES) {
    test(`JSON from ${engine} names the engine, and gives offsets and six classes`, () => {
      const [result] = resolveToJson('--engine', engine, 'story.txt');
      assert.equal(result.engine, engine);
      const mentions = result.entities.flatMap((entity) => entity.mentions).sort((a, b) => a.start - b.start);
      assert.deepEqual(mentions.map(({ start, end }) => STORY.slice(start, end)), ['Maria', 'Tom', 'she', 'He']);
      assert.deepEqual(Object.keys(mentions[0].classes).sort(), ['FAC', 'GPE', 'LOC', 'ORG', 'OTHER', 'PER']);
    });
  }

  test('JSON is a line for each file in order, and the extension picks Markdown', () => {
    const fenced = '```\n\nMaria left.\n\n```\n';
    const files = [save('a.MD', fenced), save('b.txt', fenced), save('c.qmd', fenced), save('empty.txt', '')];
    assert.deepEqual(
      resolveToJson(...files).map(({ file, engine, entities }) => [file, engine, entities.length]),
      [['a.MD', DEFAULT_ENGINE, 0], ['b.txt', DEFAULT_ENGINE, 1], ['c.qmd', DEFAULT_ENGINE, 0], ['empty.txt', DEFAULT_ENGINE, 0]],
    );
  });

  test('UTF-8, UTF-16 and Windows-1252 give the same result, and a byte-order mark shifts no offset', () => {
    const text = 'Zoë said “yes” when she left.';
    const [plain, ...others] = resolveToJson(
      save('utf8.txt', text),
      save('utf8-bom.txt', `\uFEFF${text}`),
      save('utf16le.txt', Buffer.from(`\uFEFF${text}`, 'utf16le')),
      save('utf16be.txt', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()),
      save('utf16le-unmarked.txt', Buffer.from(text, 'utf16le')),
      save('utf16be-unmarked.txt', Buffer.from(text, 'utf16le').swap16()),
      save('windows.txt', Buffer.from('Zo\xEB said \x93yes\x94 when she left.', 'latin1')),
    );
    assert.equal(plain.entities[0].name, 'Zoë');
    for (const other of others) assert.deepEqual(other.entities, plain.entities, other.file);
  });

  test('the library gives the same entities, to `import` and to `require`', () => {
    const [{ entities }] = resolveToJson('story.txt');
    const call = `resolve(${JSON.stringify(STORY)}).then((found) => console.log(JSON.stringify(found)));`;
    for (const [type, load] of [['module', 'import { resolve } from "antecedent"'], ['commonjs', 'const { resolve } = require("antecedent")']]) {
      const { stdout } = spawnSync(process.execPath, [`--input-type=${type}`, '--eval', `${load}; ${call}`], { cwd: ROOT, encoding: 'utf8' });
      assert.deepEqual(JSON.parse(stdout), entities);
    }
  });

  test('each file that cannot be read gets one line, and the others are still done', () => {
    const { stdout, stderr, status } = run(['resolve', 'missing.txt', '.', save('image.png', ICON), 'story.txt']);
    assert.deepEqual(stderr.trimEnd().split('\n'), [
      'antecedent: missing.txt: no such file or directory',
      'antecedent: .: is a folder; name the files in it',
      'antecedent: image.png: is image/png, and not text',
    ]);
    assert.match(stdout, /she \[→ Maria\]/);
    assert.equal(status, 2);
  });

  test('a text past the limit is refused before its end', async () => {
    const child = spawn(process.execPath, [COMMAND, 'resolve', '-']);
    child.stdin.on('error', () => undefined).write('word '.repeat(4_000_000));
    const [stderr, [status]] = await Promise.all([readAll(child.stderr), once(child, 'exit')]);
    assert.deepEqual({ stderr, status }, { stderr: 'antecedent: standard input: is longer than the limit of 5,000,000 characters\n', status: 2 });
  });

  test('what it makes of a corpus scores against that corpus', () => {
    const key = save('key.v4_gold_conll', conll('a', 'Tom:(1) lost his:(1) hat .', 'He:(2) wept .'));
    const response = run(['resolve', '--engine', 'fast', '--gold-mentions', '--format', 'conll', key]).stdout;
    assert.deepEqual(JSON.parse(run(['score', '--format', 'json', key, '-'], response).stdout).muc, { recall: 1, precision: 0.5, f1: 2 / 3 });
    assert.equal(run(['score', key, '-'], response).stdout, [
      '            Recall  Precision         F1',
      'MUC         100.00      50.00      66.67',
      'B-cubed     100.00      55.56      71.43',
      'CEAF-e       40.00      80.00      53.33',
      'CoNLL                              63.81\n',
    ].join('\n'));
  });

  test('JSON of a corpus has a line for each document, with the text that its offsets count in', () => {
    const corpus = save('corpus.txt', conll('a', 'Tom lost his hat .') + conll('b', 'Ann left .'));
    const results = resolveToJson('--engine', 'fast', '--input-format', 'conll', '--no-singletons', corpus);
    assert.deepEqual(
      results.map(({ document, text, entities }) => [document, text, entities.map(({ name }) => name)]),
      [['a', 'Tom lost his hat.', ['Tom']], ['b', 'Ann left.', []]],
    );
  });

  test('a corpus whose word is a no-break space converts, with a placeholder for that word', () => {
    const corpus = save('space.conll', conll('a', 'Ann X left').replace('X', '\u00A0'));
    assert.match(run(['resolve', '--engine', 'fast', '--format', 'conllu', corpus]).stdout, /^1\tAnn\t.*\n2\t_\t.*\n3\tleft\t/m);
  });

  test('a malformed corpus gets its name, line and cause', () => {
    const bad = save('bad.conll', conll('a', 'Ann left:(1'));
    for (const args of [['resolve', bad], ['score', bad, bad]]) {
      const { stderr, status } = run(args);
      assert.deepEqual({ stderr, status }, { stderr: 'antecedent: bad.conll:3: a mention of 1 is never closed\n', status: 2 });
    }
  });

  test('a bad command line gets one line and status 2', () => {
    const mistakes: [string[], RegExp][] = [
      [['resolve', '--engine', 'best', 'story.txt'], /'best'.*hybrid, maxent/],
      [['resolve', '--formt', 'json', 'story.txt'], /--formt.*--format/],
      [['resolve', '--gold-mentions', 'story.txt'], /story.txt: --gold-mentions needs a .conll/],
      [['resolve'], /missing.*files/],
      [['resolv'], /unknown command/],
    ];
    for (const [args, cause] of mistakes) {
      const { stdout, stderr, status } = run(args);
      assert.deepEqual({ stdout, status }, { stdout: '', status: 2 });
      assert.match(stderr, /^antecedent: .*\n$/);
      assert.match(stderr, cause);
    }
  });

  test('control characters in texts, file names and options never reach the terminal', () => {
    const controls = '\x1B[2J\x07\x9B\u202E';
    for (const args of [['-', controls], ['--format', 'json', '-'], [`--${controls}`]]) {
      const { stdout, stderr } = run(['resolve', ...args], `${STORY.repeat(3)}Maria took \`${controls}\` the ${controls} lamp.`);
      assert.doesNotMatch(stderr, /binary/);
      assert.match(stdout + stderr, /^[^\p{Cc}\u202E]+(?:\n[^\p{Cc}\u202E]*)+$/u);
    }
  });

  test('a closed pipe ends it quietly', async () => {
    const child = spawn(process.execPath, [COMMAND, 'resolve', 'story.txt', 'story.txt'], { cwd: folder.path });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([readAll(child.stderr), once(child, 'exit')]);
    assert.deepEqual({ stderr, status }, { stderr: '', status: 0 });
  });

  test('it gives its version, and help with examples', () => {
    assert.equal(run(['--version']).stdout.split('\n')[0], version);
    const { stdout, status } = run(['--help']);
    assert.match(stdout, /Examples:\n {2}antecedent resolve/);
    assert.equal(status, 0);
  });

  test('lsp serves an editor that passes its process id', async () => {
    const child = spawn(process.execPath, [COMMAND, 'lsp', '--stdio', `--clientProcessId=${process.pid}`]);
    const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { capabilities: {} } });
    child.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
    child.stdout.once('readable', () => child.stdin.end());
    await once(child.stdout, 'readable');
    assert.match(await readAll(child.stdout), /^Content-Length: .*"hoverProvider"/s);
  });
});
