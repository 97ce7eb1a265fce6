import assert from 'node:assert/strict';
import { PinRequest } from '../../server/src/lsp/protocol';
import type { Editor } from './editor';
import { BOOK, editing, STORY } from './served';

suite('pins in the server', () => {
  let editor: Editor;

  teardown(() => editor.stop());

  async function pinned() {
    const { chain } = await editor.until(() => editor.pins.findLast(({ version }) => version === editor.document.version));
    return chain && [chain.name, ...editor.wordsOf(chain.ranges)];
  }

  test('a pinned chain is sent for each version, until it is unpinned', async () => {
    editor = await editing(STORY);
    assert.equal(await editor.connection.sendRequest(PinRequest, editor.at('she')), true);
    assert.equal(await editor.connection.sendRequest(PinRequest, editor.at('anked')), false);
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'she', 'her']);
    editor.replace('she lost', 'Tom found');
    editor.replace('Maria', 'At noon Maria');
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'her']);
    await editor.connection.sendRequest(PinRequest, { ...editor.at('her'), position: null });
    assert.equal(await pinned(), null);
  });

  test('a pin in a long document shows at once, and is completed later', async () => {
    editor = await editing(BOOK);
    await editor.connection.sendRequest(PinRequest, editor.at('she slept'));
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'she']);
    await editor.untilStatus('ready');
    assert.deepEqual(await pinned(), ['Maria', 'Maria', 'Maria', 'she']);
  });
});
