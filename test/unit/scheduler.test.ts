import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Analysis } from '../../server/src/analysis/analysis';
import { resolverFor } from '../../server/src/host/models';
import { Scheduler, type Work } from '../../server/src/lsp/scheduler';
import { counted, filler } from './scripted';

const NEVER = new AbortController().signal;

/** Far more than any slice has time for. */
const MOST_STEPS = 1e7;

/** Work that ends when a condition holds, and tells whether it came to hold. */
function busyUntil(isDone: () => boolean): Work<boolean> {
  return async (pause) => {
    for (let step = 0; step < MOST_STEPS && !isDone(); step++) await pause();
    return isDone();
  };
}

suite('the thread that answers the editor', () => {
  for (const pace of ['urgently', 'slowly', 'inBackground'] as const) {
    test(`takes messages while work is done ${pace}`, async () => {
      let heard = false;
      setImmediate(() => heard = true);
      assert.ok(await new Scheduler()[pace](busyUntil(() => heard), NEVER));
    });

    test(`is given up at the next pause when work that is done ${pace} is cancelled`, async () => {
      const controller = new AbortController();
      let work = Promise.resolve(false);
      const result = new Scheduler()[pace]((pause) => work = busyUntil(() => false)(pause), controller.signal);
      await nextTurn();
      controller.abort(new Error('cancelled'));
      await Promise.all([assert.rejects(result, /cancelled/), assert.rejects(work, /cancelled/)]);
    });
  }

  test('does slow work while a request waits for something, but no background work', async () => {
    const scheduler = new Scheduler();
    let isAnswered = false;
    let steps = 0;
    const background = scheduler.inBackground(busyUntil(() => ++steps > 0 && isAnswered), NEVER);
    await scheduler.urgently(async () => {
      await nextTurn();
      const before = steps;
      let hasWaited = false;
      setTimeout(() => hasWaited = true, 20);
      assert.ok(await scheduler.slowly(busyUntil(() => hasWaited), NEVER));
      assert.equal(steps, before);
    }, NEVER).finally(() => isAnswered = true);
    assert.ok(await background);
  });

  test('parses or links one block at most between two pauses', async () => {
    const resolver = counted(resolverFor('fast'));
    const readings = new Analysis(resolver).update(`Maria sang.\n\n${filler(150)}She slept.`, 'plaintext');
    let [done, most] = [0, 0];
    const pause = () => {
      const { parsed, linked } = resolver.counts;
      [done, most] = [parsed + linked, Math.max(most, parsed + linked - done)];
    };
    await readings.find(readings.final.parsed.text.indexOf('She'), pause);
    await readings.wholeSketch(pause);
    pause();
    assert.equal(most, 1);
  });
});
