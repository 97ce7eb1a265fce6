import assert from 'node:assert/strict';
import { CODE_END, CODE_START } from '../../../server/src/text/block';
import { BlockReader, readBlocks } from '../../../server/src/text/blocks';
import { kinds, sourceOf, story, testReadings } from './reading';

suite('Markdown', () => {
  testReadings('markdown', {
    'front matter is not prose': ['---\ntitle: Her book\n\nby: Ann\n---\nShe left.', ['She left.']],
    'front matter may follow a stray line or a second byte-order mark': ['\uFEFF\n---\ntitle: Her book\n---\nShe left.', ['She left.']],
    'no-break spaces lay a text out as spaces do, but make no code':
      ['#\u00A0Ann\n-\u00A0a map\n\u00A0\nShe left.\n\n\u00A0\u00A0\u00A0\u00A0He stayed.', ['Ann', 'a map', 'She left.', 'He stayed.']],
    'a rule at the top opens no front matter': ['---\n\nShe left.\n\n---\n\nHe stayed.', ['She left.', 'He stayed.']],
    'code blocks are not prose': ['Run it.\n\n```\nshe left\n\nhe stayed\n```\n\n    it is code\n\nDone.', ['Run it.', 'Done.']],
    'maths is not prose': ['Add $a_i$ up.\n$$\nx\n- y\n$$\nIt is $5 or $6.', ['Add up.', 'It is $5 or $6.']],
    'headings, items and cells stand apart': [
      '# Ann #\nTom\n---\n- [x] a map\n  1. a key\n\n| Who | What |\n|---|---|\n| she | a \\| b |',
      ['Ann', 'Tom', 'a map', 'a key', 'Who', 'What', 'she', 'a | b'],
    ],
    'emphasis and link text are prose': ['**The *old* [man](a_(b) "Title")** ~~and~~ [his dog][dog] left.', ['The old man and his dog left.']],
    'images, addresses and definitions are not words':
      ['See ![a cat](c.png) it <https://a.example> at www.b.example now.\n\n[dog]: /dog "A dog"', ['See it at now.']],
    'a wiki link is its text': ['[[Ann]] met [[people/tom|Tom]].', ['Ann met Tom.']],
    'inline code is marked and kept as typed': ['Call `` a --b "c" _d_ `` or <code>e</code>.', ['Call ⟦a --b "c" _d_⟧ or ⟦e⟧.']],
    'escapes and entities are decoded': ['Zo&euml; &amp; Tom\\! &#8220;It&rsquo;s&nbsp;ours&#x201D;\\\nyes', ['Zoë & Tom! "It\'s ours" yes']],
    'tags and comments are not words': ['<b>Ann</b><br>left <!-- she did --> early.\n\n<!--\nhe\n\ntoo\n-->', ['Ann left early.']],
    'the text in an HTML block is prose':
      ['<details><summary>Why</summary>\n<p>She left.</p><script>it()</script></details>\n\nHe stayed.', ['Why', 'She left.', 'He stayed.']],
    'block quotes lose their marks': ['> [!NOTE]\n> Ann said\n> > that she\n> > left.', ['Ann said', 'that she left.']],
    'footnotes are prose without their marks': ['Ann[^a] left.\n\n[^a]: She is\n    tall.\n[^b]: Very.', ['Ann left.', 'She is tall.', 'Very.']],
    'admonitions are prose without their markers':
      [':::tip Title\nSave it.\n:::\n\n!!! note "Title"\n\n    Close it.\n\nDone.', ['Save it.', 'Close it.', 'Done.']],
    'template tags are not words': ['{% if her %}\nAnn {{ it }} left {% x %} early.\n{% endif %}', ['Ann left early.']],
    'MDX statements and components are not prose':
      ['import It from \'./it\'\nexport const a = {\n  b: 1 }\n\nimport taxes <Tip on={a > 1}>rose</Tip>.', ['import taxes rose.']],
  });

  test('blocks have their kinds', () => {
    assert.deepEqual(kinds('# A\n\nb\n\n- c\n\n| d |\n|---|', 'markdown'), ['heading', 'paragraph', 'item', 'cell']);
  });

  test('deleting the indent at the very start turns code into prose', () => {
    const reader = new BlockReader();
    const text = `Ann left.\n# Tom\n\n${story(9)}`;
    reader.read(`\t${text}`, 'markdown');
    assert.deepEqual(reader.read(text, 'markdown'), readBlocks(text, 'markdown'));
  });

  test('a fence that closes front matter from afar is noticed', () => {
    const reader = new BlockReader();
    const text = `---\ntitle: Ann\n\n${'She left.\n\n'.repeat(40)}`;
    assert.equal(reader.read(text, 'markdown').length, 41);
    assert.equal(reader.read(`${text}---\nTom stayed.`, 'markdown').length, 1);
  });

  test('words map to their source, without the markup at their edges', () => {
    const text = '> **Zo&euml;** met the *old*\n> [man](url) and `run()` too.';
    assert.equal(sourceOf('Zoë', text, 'markdown'), 'Zo&euml;');
    assert.equal(sourceOf('the old man', text, 'markdown'), 'the *old*\n> [man');
    assert.equal(sourceOf(`${CODE_START}run()${CODE_END}`, text, 'markdown'), '`run()`');
  });
});
