import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { chaptersOf } from '../../../server/src/features/report/chapters';
import type { Format } from '../../../server/src/text/block';
import { manuscriptOf } from './manuscript';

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

  test('keep their level whatever signs their words have', () => (
    check(['Book\n====\n\nNo #1\n-----\n\nRain.\n\nCalm\n----\n\nSun.'], 'markdown', ['Book', 'No #1', 'Calm'])
  ));

  test('are one, in a text without headings', () => check(['Rain fell.\n\nSnow fell.'], 'plaintext', ['file 1']));
});
