import assert from 'node:assert/strict';
import { Analysis } from '../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { windowAround } from '../../server/src/engines/ranker/windows';
import { highlights } from '../../server/src/features/highlights';
import { references } from '../../server/src/features/references';
import { filler, withMockModel } from './scripted';

function windowsOf(blocks: string[]) {
  const windows: string[] = [];
  for (let block = 0; block < blocks.length;) {
    const { first, end } = windowAround(block, (at) => blocks[at]);
    assert.equal(first, block);
    windows.push(blocks.slice(first, end).join(' '));
    block = end;
  }
  return windows;
}

suite('a language model', () => {
  const book = filler(2000);
  const middle = book.indexOf('the rain', book.length / 2);

  test('an edit moves no distant window', () => {
    const blocks = filler(400).trim().split('\n\n');
    const before = new Set(windowsOf(blocks));
    const changed = windowsOf(blocks.toSpliced(200, 0, 'A new paragraph.')).filter((window) => !before.has(window));
    assert.ok(changed.length >= 1 && changed.length <= 3 && before.size > 20, `${changed.length} of ${before.size}`);
  });

  test('highlights, and the references in a long text, never wait for it', async () => {
    const resolver = withMockModel();
    const readings = new Analysis(resolver).update(book, 'plaintext');
    assert.equal((await highlights(readings, middle, NO_PAUSE))?.length, 1);
    assert.equal((await references(readings, middle, true, NO_PAUSE))?.length, 1);
    assert.deepEqual(resolver.windows, []);
  });

  test('highlights follow it where it has read', async () => {
    const readings = new Analysis(withMockModel()).update(book, 'plaintext');
    await readings.wholeSketch(NO_PAUSE);
    await readings.final.find(middle, NO_PAUSE);
    assert.ok((await highlights(readings, middle, NO_PAUSE))!.length > 1);
  });

  test('it reads ahead around the reader, and not through a whole book', async () => {
    const resolver = withMockModel();
    const readings = new Analysis(resolver).update(book, 'plaintext');
    await readings.final.find(middle, NO_PAUSE);
    await readings.readAhead(NO_PAUSE);
    const hasRead = (day: number) => resolver.windows.some((window) => window.includes(`day ${day} `));
    assert.deepEqual([10, 600, 1400, 1990].map(hasRead), [false, true, true, false]);
  });
});
