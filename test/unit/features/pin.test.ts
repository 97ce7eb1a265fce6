import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { coresOf } from '../../../server/src/features/highlights';
import { Pin } from '../../../server/src/features/pin';
import { read, type Script } from '../scripted';

const MARIA: Script = { She: 'Maria', she: 'Maria', her: 'Maria', he: 'Tom' };

suite('pin', () => {
  /** Pins the chain at the cursor of the first text, replaces the text by each of the others, and checks the brackets in the last. */
  async function checkPin(first: string, ...versions: string[]) {
    let current = read(first, MARIA);
    const pin = new Pin((await current.reading.final.find(current.cursor, NO_PAUSE))!.occurrence);
    let chain;
    for (const version of versions) {
      const next = read(version, MARIA);
      pin.edit(0, current.text, next.text);
      chain = pin.follow(await next.reading.final.whole(NO_PAUSE));
      current = next;
    }
    assert.deepEqual(chain ? coresOf(chain) : [], current.spans);
  }

  test('it moves with the text, and takes in new mentions', () => {
    return checkPin('Maria sang. |She left.', 'Tom came. Maria sang. She left.', 'Tom came. [Maria] sang. [She] left with [her] dog.');
  });

  test('it survives the deletion of the pinned mention', () => {
    return checkPin('Maria sang. |She left. Maria came back.', '[Maria] sang. [Maria] came back.');
  });

  test('it stays with the chain when the pinned mention becomes someone else', () => {
    return checkPin('Tom met Maria, and |she left.', 'Tom met [Maria], and he left.');
  });

  test('it survives through a mention that was typed after it was set', () => {
    return checkPin('|Maria sang. Tom sat.', 'Maria sang. Tom sat. Maria left.', 'Tom sat. [Maria] left.');
  });

  test('it tells a coordination from its first member', async () => {
    await checkPin('Maria a|nd Tom sang.', 'Maria [and] Tom sang well.');
    await checkPin('|Maria and Tom sang.', '[Maria] and Tom sang well.');
  });

  test('it ends with the last mention of its chain', () => checkPin('|Maria sang. Tom sat.', 'Tom sat.'));
});
