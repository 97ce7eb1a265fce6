import assert from 'node:assert/strict';
import type { Format } from '../../../server/src/text/block';
import { readBlocks } from '../../../server/src/text/blocks';
import { proseOf } from '../../../server/src/text/prose';
import { story } from './reading';

function quotations(text: string, format: Format = 'plaintext'): string[] {
  return readBlocks(text, format).flatMap((block) => {
    const prose = proseOf(text, block);
    return prose.quotations.map(({ start, end }) => prose.text.slice(start, end));
  });
}

suite('quotations', () => {
  /** Each expected quotation is in braces. */
  const cases: Record<string, string> = {
    'double marks enclose quotations': '{"Go,"} she said, {"and take it."}',
    'only the outermost counts': '{"He said \'take the "red" one\' to me,"} said Ann.',
    'single marks enclose dialogue': '{\'I can\'t,\'} she said, {\'and I won\'t.\'}',
    'dropped letters open nothing': 'Give \'em the rock \'n\' roll of the \'60s in the \'ouse. \'Tis late.',
    'dropped letters and possessives close nothing': '{\'Take \'em the boys\' hats, I\'m goin\' home,\'} she said.',
    'dialogue may begin with a dropped letter': '{\'Tis late,\'} she said.',
    'a quoted plural is closed': 'She called them {\'the boys\'} and took the girls\' hats.',
    'an unclosed quotation runs to the end of the paragraph': 'He said, {"It was late. We left.}',
    'a dash may break speech off or lead into it': '{"I was—"} She turned—{"Go!"}—and left.',
    'inches open nothing': 'It is 6" wide and 5\' long.',
  };
  for (const [title, marked] of Object.entries(cases)) {
    test(title, () => {
      assert.deepEqual(quotations(marked.replace(/[{}]/g, '')), marked.match(/(?<=\{)[^}]+/g) ?? []);
    });
  }

  test('marks in inline code are not quotations', () => {
    assert.deepEqual(quotations('Type `"` and then "go".', 'markdown'), ['"go"']);
  });

  test('a quotation goes on through the blocks of a long paragraph, and no further', () => {
    for (const mark of ['"', '\'']) {
      const speech = `${mark}${story(90)}${mark}`;
      assert.equal(quotations(`He said, ${speech} She left.\n\nSo did he.`).join(' '), speech);
    }
  });

  test('the same words in and out of a quotation have different keys', () => {
    const [plain, quoted] = [story(90), `"${story(90)}`].map((text) => readBlocks(text, 'plaintext').at(-1)!);
    assert.equal(plain.end - plain.start, quoted.end - quoted.start);
    assert.notEqual(plain.key, quoted.key);
  });
});
