import assert from 'node:assert/strict';
import { CODE_END, CODE_START, type Format, FORMATS } from '../../server/src/text/block';
import { BlockReader, readBlocks } from '../../server/src/text/blocks';
import { proseOf } from '../../server/src/text/prose';
import { seededRandom } from '../../server/training/random';
import { checkBlocks } from '../fuzz/checks';

/** The prose of each block that has any. Inline code is shown as ⟦code⟧. */
function read(text: string, format: Format = 'plaintext'): string[] {
  return readBlocks(text, format)
    .map((block) => proseOf(text, block).text.replaceAll(CODE_START, '⟦').replaceAll(CODE_END, '⟧'))
    .filter(Boolean);
}

function kinds(text: string, format: Format): string[] {
  return readBlocks(text, format).map((block) => block.kind);
}

function quotations(text: string, format: Format = 'plaintext'): string[] {
  return readBlocks(text, format).flatMap((block) => {
    const prose = proseOf(text, block);
    return prose.quotations.map(({ start, end }) => prose.text.slice(start, end));
  });
}

/** The source of some words of the first block's prose. */
function sourceOf(words: string, text: string, format: Format): string {
  const [block] = readBlocks(text, format);
  const prose = proseOf(text, block);
  const at = prose.text.indexOf(words);
  assert.ok(at >= 0, prose.text);
  const { start, end } = prose.toSource({ start: at, end: at + words.length });
  return text.slice(block.start + start, block.start + end);
}

function wrap(text: string, width: number, lineEnd = '\n'): string {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1${lineEnd}`);
}

function story(sentences: number): string {
  const random = seededRandom(1);
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)];
  return Array.from({ length: sentences }, () => [
    pick(['Then Mr. Okafor', 'Dr. J. Lindqvist', 'The pilot', 'Her niece', 'Nobody', 'Ruth', 'An old friend', 'Zoë']),
    pick(['carried', 'didn\'t paint', 'found—and lost—', 'wanted']),
    pick(['the', 'their', 'that']),
    pick(['boat.', 'ladder.', 'map.', 'lamp.', 'key.', 'coat.', 'letter.', 'basket.', 'drum.', 'kettle.']),
  ].join(' ').replace('— ', '—')).join(' ');
}

suite('plain text', () => {
  const layouts: Record<string, [string, string[]]> = {
    'a line break is a space and a blank line ends a paragraph':
      ['Ann went to see\nTom at home.\n \t\nHe was out.', ['Ann went to see Tom at home.', 'He was out.']],
    'lines that all end sentences are paragraphs':
      ['Ann came in from the rain.\n"Is Tom here?"\nHe was not.', ['Ann came in from the rain.', '"Is Tom here?"', 'He was not.']],
    'a full wrapped line goes on even if it ends a sentence':
      ['Ann came in from the rain at six.\nShe hung up her coat and sat by\nthe fire.', ['Ann came in from the rain at six. She hung up her coat and sat by the fire.']],
    'a short line ends a wrapped paragraph':
      ['Ann hung up her coat and sat by\nthe fire.\nTom came in from the rain and\nsat too.', ['Ann hung up her coat and sat by the fire.', 'Tom came in from the rain and sat too.']],
    'an indented line opens a paragraph':
      ['  Ann hung up her coat and sat by\nthe fire for the rest of the day.\n  Tom left.', ['Ann hung up her coat and sat by the fire for the rest of the day.', 'Tom left.']],
    'a title at the end of a line ends nothing': ['She wrote to Mr.\nOkafor.', ['She wrote to Mr. Okafor.']],
    'a short title stands apart from the line below':
      ['The Long Road\nShe had walked since the early morning.', ['The Long Road', 'She had walked since the early morning.']],
    'a wrapped run of names is no title':
      ['Mr. Okafor and Miss Ruth\nLindqvist were both late.', ['Mr. Okafor and Miss Ruth Lindqvist were both late.']],
    'each bullet opens an item':
      ['Bring these:\n- the map, which is\n  in the car\n• a lamp\n2) a key', ['Bring these:', 'the map, which is in the car', 'a lamp', 'a key']],
    'a dash that wrapping put first is no bullet': ['She waited\n- in vain - for him.', ['She waited—in vain—for him.']],
    'a rule divides paragraphs': ['Notes\n=====\nShe left.\n* * *\nHe stayed.', ['Notes', 'She left.', 'He stayed.']],
    'the marks of a quoted email are not words': ['> Ann said that\n> she would come.', ['Ann said that she would come.']],
    'a word wrapped at a soft hyphen is whole': ['She went to\u00AD\nwards him.', ['She went towards him.']],
    'a quotation holds lines together that each end a sentence':
      ['Ann said, "It is late.\nWe must go.\nCome."\nTom rose.', ['Ann said, "It is late. We must go. Come."', 'Tom rose.']],
    'a speech that opens again is a new paragraph': ['"It is late.\n"We must go."', ['"It is late.', '"We must go."']],
    'a line that introduces a quotation ends its paragraph':
      ['Ann read aloud:\n"Come at once."\nTom rose.', ['Ann read aloud:', '"Come at once."', 'Tom rose.']],
    'a word wrapped at its hyphen is whole': ['a well-\nknown pre-\nand post-war song', ['a well-known pre- and post-war song']],
  };
  for (const [title, [text, expected]] of Object.entries(layouts)) {
    test(title, () => {
      for (const lineEnd of ['\n', '\r\n', '\r']) assert.deepEqual(read(`\uFEFF${text.replaceAll('\n', lineEnd)}`), expected);
    });
  }

  test('one file may be wrapped in one place and have a paragraph a line in another', () => {
    const lines = Array.from({ length: 8 }, (_, index) => story(index + 1));
    assert.deepEqual(read(`${wrap(story(12), 60)}\n${lines.join('\n')}`), [story(12), ...lines]);
  });

  test('Unicode\'s separators end a line and a paragraph', () => {
    assert.deepEqual(read('Ann went to see\u2028Tom\u2029he was out\u2028\u2028she left'), ['Ann went to see Tom', 'he was out', 'she left']);
  });

  test('titles and items have their kinds', () => {
    assert.deepEqual(kinds('Chapter 2\nShe left.\n\n- a map\n\nThe End', 'plaintext'), ['heading', 'paragraph', 'item', 'heading']);
  });
});

suite('Markdown', () => {
  const documents: Record<string, [string, string[]]> = {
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
  };
  for (const [title, [text, expected]] of Object.entries(documents)) {
    test(title, () => {
      for (const lineEnd of ['\n', '\r\n', '\r']) assert.deepEqual(read(`\uFEFF${text.replaceAll('\n', lineEnd)}`, 'markdown'), expected);
    });
  }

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

suite('spelling', () => {
  const spellings: [string, ...string[]][] = [
    ['"It\'s \'ours\'," she said.', '“It’s ‘ours’,” she said.', '«It’s ‹ours›,» she said.', '« It’s ‘ours’, » she said.'],
    ['It\'s Tom\'s', 'It´s Tom`s', 'It′s Tomʼs'],
    ['Ann—not Tom', 'Ann--not Tom', 'Ann --- not Tom', 'Ann - not Tom', 'Ann – not Tom', 'Ann — not Tom', 'Ann—\nnot Tom'],
    ['the 1914-18 Anglo-French pact', 'the 1914–18 Anglo‑French pact'],
    ['Well... she left', 'Well… she left', 'Well. . . she left'],
    ['She is very ill.', '_She_ is _very ill_.', 'She is **very** *ill.*', 'She\u00A0is  ve\u00ADry\till\u200B.'],
    ['Zoë is fine', 'Zoe\u0308 is ﬁne'],
    ['It is snake_case, 2*3 and 4 * 5 or a ** b'],
    ['It is plain', `It ${CODE_START}is${CODE_END} plain`, 'It \x1B[1;32mis\x1B[0m plain'],
  ];
  for (const [expected, ...others] of spellings) {
    test(`every way to type ${expected} reads alike`, () => {
      for (const format of FORMATS) for (const text of [expected, ...others]) assert.deepEqual(read(text, format), [expected]);
    });
  }

  test('an entity cannot open inline code', () => {
    assert.deepEqual(read('It &#xFDD0;is plain', 'markdown'), ['It is plain']);
  });

  test('respelled words map to their source', () => {
    const text = '\uFEFFSo… _Zoe\u0308_ -- the pi\u00ADlot’s\r\n  niece';
    assert.equal(sourceOf('Zoë', text, 'plaintext'), 'Zoe\u0308');
    assert.equal(sourceOf('the pilot\'s niece', text, 'plaintext'), 'the pi\u00ADlot’s\r\n  niece');
  });
});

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

suite('text that is not English prose', () => {
  const passedOver = {
    'a log': '2024-03-01 10:00:01 INFO The server is up\n2024-03-01 10:00:02 WARN It is low on memory',
    'a system log': 'Mar  1 10:00:01 host cron[12]: it is time to run the job',
    CSV: 'id,name,city\n1,Ann Lee,Leeds\n2,Tom Ode,York',
    JSON: '{"name": "Ann", "tags": ["a", "b"], "age": 31}',
    'binary data': 'it\x02\x11is\x03 a\x7F to\x1F',
    French: 'Elle est partie avec le chien, et il ne la voit pas.',
    German: 'Sie ist mit dem Hund gegangen, und er sieht das nicht.',
    Russian: 'Она ушла домой, а Tom остался.',
    Chinese: '她回家了。',
  };
  for (const [name, text] of Object.entries(passedOver)) test(`${name} is passed over`, () => assert.deepEqual(read(text), []));

  test('short lines, dialogue and English with figures or foreign words are kept', () => {
    const lines = [
      'Installation', '"No!"', 'Click File > Open.', 'Sales rose 4.5% to $1,200,000 in Q3 2024.', '[00:01:02] Ann: I think she left.',
      'Ana de la Cruz y del Valle', '"Elle est partie avec le chien," he said to her.', 'Ann smiled,Tom frowned.',
    ];
    for (const line of lines) assert.deepEqual(read(line), [line]);
  });
});

suite('limits', () => {
  for (const format of FORMATS) {
    test(`long runs of one mark in ${format} give bounded blocks`, () => {
      for (const run of ['a', '"', '"\'', '[', '(', '> ', '- ', '*', '`', '<', '\u0301', '😀', '[\n']) checkBlocks(`${run.repeat(20_000)}it`, format);
    });

    test(`an edit of ${format} takes as few steps in a book as in a chapter`, () => {
      for (const paragraph of [`${story(9)}\n\n`, `- ${story(2)}\n`, `> ${story(2)}\n>\n`, `${story(9)}\n`.repeat(3) + '\n']) {
        const [chapter, book] = [50, 500].map((half) => {
          const reader = new BlockReader();
          const text = paragraph.repeat(half);
          reader.read(`${text}Ann left.\n\n${text}`, format);
          let steps = 0;
          while (reader.step(`${text}Tom stayed.\n\n${text}`, format)) steps++;
          return steps;
        });
        assert.equal(book, chapter);
      }
    });

    test(`a log in ${format} is not one paragraph`, () => {
      assert.equal(readBlocks('it is up\n'.repeat(15_000), format).filter((block) => block.opensParagraph).length, 3);
    });
  }

  test('a text of too many paragraphs is refused each time, and the next one is read', () => {
    const reader = new BlockReader();
    const text = 'a\n\n'.repeat(200_001);
    for (let time = 0; time < 2; time++) assert.throws(() => reader.read(text, 'plaintext'), /more than 200,000 paragraphs/);
    assert.equal(reader.read('Ann left.', 'plaintext').length, 1);
  });
});
