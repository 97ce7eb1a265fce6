import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Analysis } from '../../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import type { Encode } from '../../../server/src/engines/engine';
import { windowAround } from '../../../server/src/engines/ranker/windows';
import { highlights } from '../../../server/src/features/highlights';
import { referentAt } from '../../../server/src/features/references';
import { filler, withMockModel } from '../scripted';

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

/** A model with three threads, which remembers its windows as the real one does. */
function threaded() {
  const mock = withMockModel();
  const known = new Map<string, Promise<Float32Array>>();
  const busy = { now: 0, most: 0 };
  const read: Encode = async (window) => {
    busy.most = Math.max(busy.most, ++busy.now);
    await setImmediate();
    busy.now--;
    return mock.engine().encode!(window);
  };
  const encode: Encode = (window) => {
    const key = JSON.stringify(window);
    return known.set(key, known.get(key) ?? read(window)).get(key)!;
  };
  const languageModel = { width: 3, start: () => undefined };
  const analysis = new Analysis({ ...mock, engine: () => ({ ...mock.engine(), encode }), languageModel });
  return { analysis, busy, known };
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
    assert.equal((await referentAt(readings, middle, NO_PAUSE))?.chain.occurrences.length, 1);
    assert.deepEqual(resolver.windows, []);
  });

  test('highlights follow it where it has read', async () => {
    const readings = new Analysis(withMockModel()).update(book, 'plaintext');
    await readings.wholeSketch(NO_PAUSE);
    await readings.final.find(middle, NO_PAUSE);
    assert.ok((await highlights(readings, middle, NO_PAUSE))!.length > 1);
  });

  test('a highlight where it has just read still covers the distant mentions of a name', async () => {
    const text = `Maria sang.\n\n${filler(200)}Maria sat.\n\n${filler(200)}Maria left.`;
    const readings = new Analysis(withMockModel()).update(text, 'plaintext');
    await readings.wholeSketch(NO_PAUSE);
    await readings.find(text.indexOf('Maria sat'), NO_PAUSE);
    const starts = (await highlights(readings, text.indexOf('Maria sat'), NO_PAUSE))!.map(({ start }) => start);
    assert.deepEqual(starts.filter((start) => text.startsWith('Maria', start)), [...text.matchAll(/Maria/g)].map(({ index }) => index));
  });

  test('it reads ahead on one thread, and on all of them for someone who waits', async () => {
    const { analysis, busy } = threaded();
    await analysis.update(filler(200), 'plaintext').readAhead(NO_PAUSE);
    assert.equal(busy.most, 1);
    await analysis.update(filler(400), 'plaintext').final.whole(NO_PAUSE);
    assert.equal(busy.most, 3);
  });

  test('cancelled work leaves it no queue', async () => {
    const { analysis, known } = threaded();
    await assert.rejects(analysis.update(filler(400), 'plaintext').final.whole(() => assert.ok(known.size < 5)));
    await setImmediate();
    assert.ok(known.size <= 7, `${known.size} windows`);
  });

  test('after an edit, it reads only the windows around that', async () => {
    const { analysis, known } = threaded();
    await analysis.update(filler(400), 'plaintext').final.whole(NO_PAUSE);
    known.clear();
    await analysis.update(filler(400).replace('day 200 the rain', 'day 200 the snow'), 'plaintext').final.whole(NO_PAUSE);
    assert.ok(known.size >= 1 && known.size <= 7, `${known.size} windows`);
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
