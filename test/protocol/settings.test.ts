import assert from 'node:assert/strict';
import { Editor } from './editor';
import { editing, STORY } from './served';

suite('the server\'s settings', () => {
  let editor: Editor;

  teardown(() => editor.stop());

  test('settings come from the initialization options, and then from what the editor announces', async () => {
    editor = await editing(STORY, { initializationOptions: { engine: 'maxent', hover: 'pronouns' } });
    assert.equal(await editor.hover('Maria'), undefined);
    assert.deepEqual(await editor.untilStatus('ready'), { uri: editor.document.uri, state: 'ready', engine: 'maxent' });
    editor.announceSettings({ antecedent: { hover: 'all' } });
    assert.match((await editor.hover('Maria'))!, /First mention/);
  });

  test('each document has its own settings, and they are followed without a restart', async () => {
    const settings: Record<string, object> = { 'file:///on.txt': {}, 'file:///off.txt': { enable: false } };
    editor = await Editor.start({ configuration: (uri) => settings[uri] });
    editor.open(STORY, 'plaintext', 'file:///on.txt');
    assert.ok(await editor.hover('she'));
    editor.open(STORY, 'plaintext', 'file:///off.txt');
    assert.equal(await editor.hover('she'), undefined);
    await editor.until(() => editor.statuses.some(({ uri, state }) => uri === 'file:///off.txt' && state === 'off'));
    settings['file:///off.txt'] = { engine: 'maxent' };
    editor.announceSettings(null);
    assert.ok(await editor.hover('she'));
    await editor.until(() => editor.statuses.some((status) => status.state === 'ready' && status.engine === 'maxent'));
  });

  test('malformed settings fall back to the defaults', async () => {
    editor = await editing(STORY, { initializationOptions: 'fast', configuration: () => ({ engine: 7, enable: 'no', hover: [], languages: { plaintext: 'pdf' } }) });
    assert.match((await editor.hover('she'))!, /^she → Maria/);
  });

  test('an editor that fails to give settings is served with the initial ones', async () => {
    editor = await editing(STORY, { configuration: () => assert.fail('no settings') });
    assert.match((await editor.hover('she'))!, /^she → Maria\n.*\nWhy/);
  });

  test('a setting maps other languages to a format', async () => {
    const text = '```\nMaria sang.\n```\n\nTom sang.';
    editor = await editing(text, { initializationOptions: { languages: { mdx: 'markdown' } } }, 'mdx');
    assert.equal(await editor.hover('Maria'), undefined);
    assert.ok(await editor.hover('Tom'));
    editor.open(text, 'constructor', 'file:///other');
    assert.equal(await editor.hover('Tom'), undefined);
  });
});
