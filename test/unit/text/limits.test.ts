import assert from 'node:assert/strict';
import { type Format, FORMATS } from '../../../server/src/text/block';
import { BlockReader, readBlocks } from '../../../server/src/text/blocks';
import { checkBlocks } from '../../fuzz/checks';
import { story } from './reading';

function stepsFor(reader: BlockReader, text: string, format: Format): number {
  let steps = 0;
  while (reader.step(text, format)) steps++;
  return steps;
}

suite('limits', () => {
  for (const format of FORMATS) {
    test(`long runs of one mark in ${format} give bounded blocks`, () => {
      for (const run of ['a', '"', '"\'', '[', '(', '> ', '- ', '*', '`', '<', '\u0301', '😀', '[\n']) checkBlocks(`${run.repeat(20_000)}it`, format);
    });

    test(`an edit of ${format} takes as few steps in a book as in a chapter`, () => {
      for (const paragraph of [`${story(9)}\n\n`, `- ${story(2)}\n`, `> ${story(2)}\n>\n`, `${story(9)}\n`.repeat(3) + '\n']) {
        const [chapter, book] = [200, 1000].map((half) => {
          const reader = new BlockReader();
          const text = paragraph.repeat(half);
          reader.read(`${text}Ann left.\n\n${text}`, format);
          return stepsFor(reader, `${text}Tom stayed.\n\n${text}`, format);
        });
        assert.equal(book, chapter);
      }
    });

    test(`a log in ${format} is not one paragraph`, () => {
      assert.equal(readBlocks('it is up\n'.repeat(15_000), format).filter((block) => block.opensParagraph).length, 3);
    });
  }

  test('a long table or nested list in Markdown is read in many steps', () => {
    const rows = 1000;
    for (const wordless of [`| |\n|-|\n${'| |\n'.repeat(rows)}`, `- ***\n${'  - ***\n'.repeat(rows)}`]) {
      assert.ok(stepsFor(new BlockReader(), wordless, 'markdown') > rows);
    }
  });

  test('a text of too many paragraphs is refused each time, and the next one is read', () => {
    const reader = new BlockReader();
    const text = 'a\n\n'.repeat(200_001);
    for (let time = 0; time < 2; time++) assert.throws(() => reader.read(text, 'plaintext'), /more than 200,000 paragraphs/);
    assert.equal(reader.read('Ann left.', 'plaintext').length, 1);
  });
});
