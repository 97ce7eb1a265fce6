import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import type { Span } from '../../../server/src/base/span';
import { definition } from '../../../server/src/features/definition';
import { highlights } from '../../../server/src/features/highlights';
import { references, referentAt } from '../../../server/src/features/references';
import { filler, read, type Script } from '../scripted';

const MARIA: Script = { She: 'Maria', she: 'Maria', her: 'Maria', he: 'Tom' };

function bare(spans: Span[] | undefined) {
  return spans?.map(({ start, end }) => ({ start, end }));
}

suite('definition, highlights and references', () => {
  test('a jump goes to the nearest phrase, also from just after the last letter', async () => {
    const { reading, cursor, spans } = read('Maria sang. [Maria] sat, and she hurt her| foot.', MARIA);
    assert.deepEqual(bare([(await definition(reading, cursor, NO_PAUSE))!]), spans);
  });

  test('a first mention has nowhere to jump to', async () => {
    const { reading, cursor } = read('|Maria sang, and she left.', MARIA);
    assert.equal(await definition(reading, cursor, NO_PAUSE), undefined);
  });

  test('highlights cover the cores of a chain', async () => {
    const { reading, cursor, spans } = read('Tom met his [sister], and |[she] smiled.', { she: 'his sister' });
    assert.deepEqual(await highlights(reading, cursor, NO_PAUSE), spans);
  });

  test('references give whole spans, from all of a long text', async () => {
    const { reading, cursor, spans } = read(`[Maria] met Tom. [His sister] smiled.\n\n${filler(150)}|[Maria] left.`, { 'His sister': 'Maria' });
    const places = (await referentAt(reading, cursor, NO_PAUSE))!.chain.occurrences.map((occurrence) => ({ ...occurrence, occurrence }));
    assert.deepEqual(bare(references(places, true)), spans);
    assert.deepEqual(bare(references(places, false)), spans.slice(1));
  });
});
