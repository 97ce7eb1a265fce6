import assert from 'node:assert/strict';
import { Analysis } from '../../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { hints } from '../../../server/src/features/manuscript/hints';
import { filler, read, type Script, withMockModel } from '../scripted';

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
