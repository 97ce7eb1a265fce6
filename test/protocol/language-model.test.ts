import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { Editor } from './editor';

const STORY = 'Maria thanked Tom.\n\nThen she lost her key.';

/** Each test spoils a copy of the built package. */
suite('the language model', () => {
  let copy: string;
  let editor: Editor | undefined;

  setup(() => {
    copy = mkdtempSync(join(tmpdir(), 'antecedent-'));
    for (const path of ['package.json', 'dist', join('server', 'models')]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  });
  teardown(() => {
    editor?.stop();
    editor = undefined;
    rmSync(copy, { recursive: true, maxRetries: 5 });
  });

  function resolve() {
    return spawnSync(process.execPath, [join(copy, 'dist', 'cli.js'), 'resolve', '-'], { input: STORY, encoding: 'utf8' });
  }

  async function open(text = STORY) {
    editor = await Editor.start({ command: [relative(join(ROOT, 'dist'), join(copy, 'dist', 'server.js'))] });
    editor.open(text);
    return editor;
  }

  test('is the default, and its hover gives a confidence', async () => {
    assert.match((await (await open()).hover('she'))!, /^she → Maria · \d+% sure\nAfter “Maria”, line 1 · mention 2 of 3\nPerson/);
  });

  test('runs as WebAssembly where the package has no native runtime', () => {
    rmSync(join(copy, 'dist', 'bin'), { recursive: true, force: true });
    assert.match(resolve().stdout, /she \[→ Maria\]/);
  });

  test('makes the command fail with the cause when its file is damaged', () => {
    writeFileSync(join(copy, 'server', 'models', 'encoder.onnx'), 'damaged');
    const { stdout, stderr, status } = resolve();
    assert.deepEqual([stdout, status], ['', 2]);
    assert.match(stderr, /^antecedent: standard input: the language model failed \(.+\)\n$/);
  });

  test('starts with the first hover, and when it crashes the editor is told once and fast carries on', async () => {
    writeFileSync(join(copy, 'dist', 'runtime', 'process.js'), 'process.kill(process.pid, "SIGKILL");');
    const { messages, statuses } = await open();
    await editor!.untilStatus('ready');
    assert.equal(messages.length, 0);
    for (const words of ['she', 'her']) assert.match((await editor!.hover(words))!, /→ (perhaps )?Maria/);
    assert.equal(messages.length, 1);
    assert.match(messages[0], /using the fast engine/);
    await editor!.until(() => statuses.some((status) => status.state === 'ready' && status.engine === 'fast'));
  });
});
