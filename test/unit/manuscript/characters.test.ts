import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { castOf } from '../../../server/src/features/manuscript/cast';
import { type Chapter, manuscriptOf, type Setting } from './manuscript';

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
