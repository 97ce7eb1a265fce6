import assert from 'node:assert/strict';
import { Analysis } from '../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { inReadingOrder } from '../../server/src/cli/page';
import { castOf } from '../../server/src/features/manuscript/cast';
import { joinCharacters } from '../../server/src/features/manuscript/characters';
import { excerptOf } from '../../server/src/features/manuscript/excerpt';
import { inNaturalOrder, type Manuscript } from '../../server/src/features/manuscript/manuscript';
import { skeletonOf } from '../../server/src/features/manuscript/skeleton';
import { chaptersOf } from '../../server/src/features/report/chapters';
import type { Guidance } from '../../server/src/project/format';
import type { Format } from '../../server/src/text/block';
import { unmark } from './check';
import { type Script, scripted } from './scripted';

/** A file's text, or that with what the writer has said of it. */
type Chapter = string | ({ text: string } & Guidance);

interface Setting extends Pick<Guidance, 'characters'> {
  script?: Script;
  format?: Format;
}

async function manuscriptOf(chapters: Chapter[], { script = {}, characters = [], format = 'plaintext' }: Setting = {}): Promise<Manuscript> {
  const files = await Promise.all(chapters.map(async (chapter, index) => {
    const { text, ...guidance } = typeof chapter === 'string' ? { text: chapter } : chapter;
    const chains = await new Analysis(scripted(script)).update(text, format, { ...guidance, characters }).final.whole(NO_PAUSE);
    return { name: `file ${index + 1}`, text, format, chains: await skeletonOf(chains, NO_PAUSE) };
  }));
  return joinCharacters(files, characters, NO_PAUSE);
}

/** By name, the words of each member's mentions, with a bar between files. */
async function mentionsIn(chapters: Chapter[], setting?: Setting): Promise<Record<string, string>> {
  const cast = await castOf(await manuscriptOf(chapters, setting), NO_PAUSE);
  return Object.fromEntries(cast.map(({ name, character: { appearances } }) => (
    [name, appearances.map(({ occurrences }) => occurrences.map(({ mention }) => mention.text).join(', ')).join(' | ')]
  )));
}

suite('characters across files', () => {
  test('are joined by their names and nicknames, and bring their pronouns', async () => {
    assert.deepEqual(await mentionsIn(['Elizabeth Bennet smiled.', 'Lizzy laughed. She left.', 'Elizabeth slept.'], { script: { She: 'Lizzy' } }), {
      'Elizabeth Bennet': 'Elizabeth Bennet | Lizzy, She | Elizabeth',
    });
  });

  test('stay apart if their titles differ', async () => {
    const names = ['Mr. Bennet', 'Mrs. Bennet', 'Mr. Darcy', 'Miss Darcy'];
    assert.deepEqual(Object.keys(await mentionsIn(names.map((name) => `${name} smiled.`))), names);
  });

  test('are parted where one file alone took two people for one', async () => {
    const script = { She: 'Miss Bennet' };
    const first = 'Elizabeth Bennet smiled. Miss Bennet wept. She left.';
    assert.deepEqual(Object.keys(await mentionsIn([first], { script })), ['Elizabeth Bennet']);
    assert.deepEqual(await mentionsIn([first, 'Jane Bennet slept.'], { script }), {
      'Elizabeth Bennet': 'Elizabeth Bennet', 'Miss Bennet': 'Miss Bennet, She', 'Jane Bennet': 'Jane Bennet',
    });
  });

  test('take a shared surname for the one in its own file', async () => {
    assert.deepEqual(await mentionsIn(['John Smith smiled.', 'Peter Smith wept.', 'John Smith slept. Smith snored.']), {
      'John Smith': 'John Smith | John Smith, Smith', 'Peter Smith': 'Peter Smith',
    });
  });

  test('take a shared surname that its own file does not explain for the one who was named last', async () => {
    assert.deepEqual(await mentionsIn(['John Smith smiled. Peter Smith wept. John Smith slept.', 'Smith snored.']), {
      'John Smith': 'John Smith, John Smith | Smith', 'Peter Smith': 'Peter Smith',
    });
  });

  test('are not joined by a description', async () => {
    const { characters } = await manuscriptOf(['The captain smiled. He left.', 'The captain wept. He left.'], { script: { He: 'The captain' } });
    assert.deepEqual(characters.map(({ appearances }) => appearances.length), [1, 1]);
  });

  test('are joined by declared aliases, and by the other forms of those', async () => {
    const characters = [{ name: 'Edward Hyde', aliases: ['Henry Jekyll', 'the doctor'] }];
    assert.deepEqual(await mentionsIn(['Henry Jekyll smiled.', 'Hyde wept.', 'The doctor slept.', 'Edward Hyde left.', 'Jekyll ate.'], { characters }), {
      'Edward Hyde': 'Henry Jekyll | Hyde | The doctor | Edward Hyde | Jekyll',
    });
  });

  test('follow a correction to someone who is named in another file', async () => {
    const corrected = { text: 'Miss Bennet wept.', corrections: [{ mention: '[Miss Bennet] wept', refersTo: 'Jane Bennet' }] };
    assert.deepEqual(await mentionsIn(['Jane Bennet met Mary Bennet.', corrected]), {
      'Jane Bennet': 'Jane Bennet | Miss Bennet', 'Mary Bennet': 'Mary Bennet',
    });
  });

  test('have one narrator, except in files that declare their own', async () => {
    assert.deepEqual(await mentionsIn(['I smiled.', 'I met Maria.', { text: 'I wept.', narrator: 'Maria' }]), {
      Narrator: 'I | I', Maria: 'Maria | I',
    });
  });
});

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

suite('the order of files', () => {
  test('goes by the value of numbers, and keeps a folder together', () => {
    const ordered = ['2/9.md', '2/10.md', '10/1.md', 'ch2.md', 'ch2-b.md', 'Ch3.md', 'ch10.md', 'part/b.md', 'part two/a.md'];
    assert.deepEqual(ordered.toReversed().sort(inNaturalOrder), ordered);
  });

  test('on the command line changes only among numbered neighbours', () => {
    assert.deepEqual(
      inReadingOrder(['2024/prologue.md', '2024/ch10.md', '2024/ch2.md', '2024/epilogue.md']),
      ['2024/prologue.md', '2024/ch2.md', '2024/ch10.md', '2024/epilogue.md'],
    );
  });
});

suite('the chapters of a report', () => {
  async function check(texts: string[], format: Format, titles: string[]): Promise<void> {
    const chapters = await chaptersOf((await manuscriptOf(texts, { format })).files, NO_PAUSE);
    assert.deepEqual(chapters.map(({ title }) => title), titles);
    assert.equal(chapters.map(({ file, start, end }) => file.text.slice(start, end)).join('').trim(), texts.join('').trim());
  }

  test('are the files, if there are several', () => check(['# A\n\nRain.\n\n# B\n\nSnow.', 'Hail.'], 'markdown', ['file 1', 'file 2']));

  test('are the highest headings of which there are several', () => (
    check(['# Book\n\n## The *Storm*\n\nRain.\n\n### Noon\n\nHail.\n\nCalm\n----\n\nSun.'], 'markdown', ['Book', 'The Storm', 'Calm'])
  ));

  test('are the "Chapter" lines, less a table of contents and sentences', () => check(
    ['Chapter One\n\nChapter Two\n\nCHAPTER ONE\n\nChapter 3 was her favourite.\n\nA Letter\n\nRain fell.\n\nChapter Two: The Storm\n\nSnow fell.'],
    'plaintext',
    ['Opening', 'CHAPTER ONE', 'Chapter Two: The Storm'],
  ));

  test('are one, in a text without headings', () => check(['Rain fell.\n\nSnow fell.'], 'plaintext', ['file 1']));
});
