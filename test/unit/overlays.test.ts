import assert from 'node:assert/strict';
import { Analysis } from '../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { colours } from '../../server/src/features/manuscript/colours';
import { hints } from '../../server/src/features/manuscript/hints';
import { COLOUR_COUNT, paintsFor } from '../../server/src/features/manuscript/palette';
import { filler, read, type Script, withMockModel } from './scripted';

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
});

suite('inlay hints', () => {
  /** The stretch in brackets, with its hints. */
  async function hinted(marked: string, script: Script): Promise<string> {
    const { reading, text, spans: [stretch] } = read(marked, script);
    const found = await hints(reading, stretch, NO_PAUSE);
    return found.reduceRight((shown, { offset, label }) => `${shown.slice(0, offset)} <${label}>${shown.slice(offset)}`, text.slice(0, stretch.end))
      .slice(stretch.start);
  }

  test('name the referent of each pronoun that has one', async () => {
    const script = { She: 'Maria', her: 'She', It: { expletive: true } };
    assert.equal(await hinted('Maria smiled. [She took her coat. It rained. They left.]', script), 'She <Maria> took her <Maria> coat. It rained. They left.');
  });

  test('are found deep in a long text', async () => {
    assert.equal(await hinted(`${filler(150)}Maria smiled.\n\n[* * *\n\nShe left.]`, { She: 'Maria' }), '* * *\n\nShe <Maria> left.');
  });

  test('start no language model for a whole book', async () => {
    const resolver = withMockModel();
    const text = filler(700);
    await hints(new Analysis(resolver).update(text, 'plaintext'), { start: 0, end: text.length }, NO_PAUSE);
    assert.deepEqual(resolver.windows, []);
  });
});
