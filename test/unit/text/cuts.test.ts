import assert from 'node:assert/strict';
import { FORMATS } from '../../../server/src/text/block';
import { readBlocks } from '../../../server/src/text/blocks';
import { read, story, wrap } from './reading';

suite('long paragraphs', () => {
  const text = story(600);

  test('are cut at sentence ends into blocks of at most 200 words', () => {
    const parts = read(text);
    assert.equal(parts.join(' '), text);
    for (const part of parts) {
      assert.ok(part.split(' ').length <= 200);
      assert.match(part, /(?:the|their|that) [a-z]+\.$/);
    }
    assert.deepEqual(readBlocks(text, 'plaintext').map((block) => block.opensParagraph), parts.map((_, index) => index === 0));
  });

  test('keep their distant cuts through an edit', () => {
    assert.deepEqual(read(`${story(7)} ${text}`).slice(-20), read(text).slice(-20));
  });

  test('are cut alike however they were saved', () => {
    const saved = wrap(text.replaceAll('—', ' -- ').replaceAll('\'', '’').normalize('NFD'), 70, '\r\n');
    for (const format of FORMATS) assert.deepEqual(read(saved, format), read(text));
    assert.deepEqual(read(`> ${wrap(text, 70, '\n> ')}`, 'markdown'), read(text));
  });

  test('are never cut inside a link or inline code', () => {
    const marked = 'She read [the note. It was short](url) and `a. B` there. '.repeat(80);
    assert.equal(read(marked, 'markdown').join(' '), 'She read the note. It was short and ⟦a. B⟧ there. '.repeat(80).trim());
  });

  test('are cut between words where no sentence ends', () => {
    const endless = text.replaceAll('.', '');
    assert.equal(read(endless).join(' '), endless);
  });
});
