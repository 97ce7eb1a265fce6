import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { castOf } from '../../../server/src/features/manuscript/cast';
import { excerptOf } from '../../../server/src/features/manuscript/excerpt';
import { unmark } from '../check';
import { manuscriptOf } from './manuscript';

suite('a cast', () => {
  test('sorts its members into groups, the most mentioned first', async () => {
    const text = 'Maria flew to London on Monday. Maria works for Microsoft. A sailor smiled. He sat. He ate. He drank. He slept.';
    const cast = await castOf(await manuscriptOf([text], { script: { He: 'A sailor' } }), NO_PAUSE);
    assert.deepEqual(cast.map(({ name, group }) => `${name}: ${group}`), ['A sailor: unnamed', 'Maria: people', 'London: places', 'Microsoft: organizations']);
  });

  test('gives each alias once, and the pronouns that are declared or else used', async () => {
    const text = 'Elizabeth Bennet met Sam. Lizzy smiled. Elizabeth wept. She left. Elizabeth slept. ELIZABETH woke.';
    const setting = { script: { She: 'Elizabeth' }, characters: [{ name: 'Sam', aliases: ['the cook'], pronouns: 'xe/xem' }] };
    const cast = await castOf(await manuscriptOf([text], setting), NO_PAUSE);
    assert.deepEqual(cast.map(({ aliases, pronouns }) => [aliases, pronouns]), [[['Elizabeth', 'Lizzy'], 'she/her'], [['the cook'], 'xe/xem']]);
  });

  test('quotes a mention on one line, in whole words of its own paragraph', () => {
    const excerpt = (marked: string) => {
      const { text, spans: [span] } = unmark(marked);
      const { text: line, start, end } = excerptOf(text, span);
      return `${line.slice(0, start)}[${line.slice(start, end)}]${line.slice(end)}`;
    };
    assert.equal(excerpt('Rain.\r\n\r\nThen [her\r\nsister]\tleft.\r\n\r\nSnow.'), 'Then [her sister] left.');
    assert.equal(excerpt(`${'😀'.repeat(20)} and then [she] said ${'😀'.repeat(50)}`), '…and then [she] said…');
  });
});
