import assert from 'node:assert/strict';
import { contributes } from '../../../package.json';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { colours } from '../../../server/src/features/manuscript/colours';
import { COLOUR_COUNT, paintsFor } from '../../../server/src/features/manuscript/palette';
import { read } from '../scripted';

suite('colours', () => {
  test('cover the cores of every chain in a stretch, and no lone mention', async () => {
    const { reading, text, spans: [stretch] } = read('Maria met Tom. [She saw a dog. His sister smiled.] Tom left.', { She: 'Maria', His: 'Tom' });
    const painted = colours(await reading.final.whole(NO_PAUSE), stretch);
    assert.deepEqual(painted.map(({ spans }) => spans.map(({ start, end }) => text.slice(start, end))), [['His'], ['She']]);
  });

  test('differ among the leading chains, and are used again for the rest', () => {
    const paints = paintsFor(Array.from({ length: 3 * COLOUR_COUNT }, (_, index) => `Name ${index}`));
    assert.equal(new Set(paints.slice(0, COLOUR_COUNT).map(({ colour }) => colour)).size, COLOUR_COUNT);
    assert.equal(paints.findIndex(({ leading }) => !leading), COLOUR_COUNT);
    assert.ok(paints.every(({ colour }) => colour >= 1 && colour <= COLOUR_COUNT));
  });

  test('stay with their names when one overtakes another', () => {
    assert.deepEqual(paintsFor(['Maria', 'Tom']), paintsFor(['Tom', 'Maria']).reverse());
  });

  test('each have a background and a border among the theme colours', () => {
    const needed = Array.from({ length: COLOUR_COUNT }, (_, index) => ['background', 'border'].map((part) => `antecedent.chain${index + 1}.${part}`));
    assert.deepEqual(contributes.colors.map(({ id }) => id).filter((id) => id.startsWith('antecedent.chain')), needed.flat());
  });
});
