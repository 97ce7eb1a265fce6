import assert from 'node:assert/strict';
import { kinds, read, story, testReadings, wrap } from './reading';

suite('plain text', () => {
  testReadings('plaintext', {
    'a line break is a space and a blank line ends a paragraph':
      ['Ann went to see\nTom at home.\n \t\nHe was out.', ['Ann went to see Tom at home.', 'He was out.']],
    'with no blank line nearby, lines that all end sentences are paragraphs':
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
  });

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

suite('plain text with a sentence on each line', () => {
  testReadings('plaintext', {
    'blank lines part its paragraphs':
      ['Ann came in.\nShe saw Mr. Okafor.\n\nTom rose.\nHe bowed.', ['Ann came in. She saw Mr. Okafor.', 'Tom rose. He bowed.']],
    'a speech goes on after its narration':
      ['Ann rose.\n\nShe said, \'It is late.\nI must go.\'\nTom nodded.', ['Ann rose.', 'She said, \'It is late. I must go.\' Tom nodded.']],
    'a title or a signature stands apart':
      ['Ann rose.\nChapter 2.\n\nCome soon.\nYour sister', ['Ann rose.', 'Chapter 2.', 'Come soon.', 'Your sister']],
    'two speeches in a row are two turns':
      ['Ann rose.\n\n"I am off," said Ann.\n"I am not," said Tom.', ['Ann rose.', '"I am off," said Ann.', '"I am not," said Tom.']],
    'a speaker\'s label opens a turn':
      ['They met.\n\nAnn: I am off.\nIt is late.\nTom: I am not.', ['They met.', 'Ann: I am off. It is late.', 'Tom: I am not.']],
    'a line of two sentences shows that each line is a paragraph':
      ['Ann rose.\n\nTom sat.\nHe was tired.\nAnn left. She ran.', ['Ann rose.', 'Tom sat.', 'He was tired.', 'Ann left. She ran.']],
  });

  test('a long quotation is read as in the unbroken text', () => {
    const sentences = ['Ann rose.', '"Listen.', ...Array<string>(12).fill('I am tired of it.'), 'I am off."', 'She left.'];
    assert.deepEqual(read(`Tom sat.\n\n${sentences.join('\n')}`), ['Tom sat.', sentences.join(' ')]);
  });
});
