import assert from 'node:assert/strict';
import { isBeingTyped } from '../../../server/src/features/checks/typing';
import { unmarked } from './problems';

suite('the sentence being typed', () => {
  const typed = (marked: string): boolean => (
    isBeingTyped({ start: marked.indexOf('«'), end: marked.indexOf('»') - 1 }, unmarked(marked).replace('|', ''), unmarked(marked).indexOf('|'))
  );

  test('a finished sentence is typed until a space follows it', () => {
    assert.deepEqual(['«It| runs.»', '«It runs.»|', '«It runs.» |', 'Go.| «It runs.»'].map(typed), [true, true, false, false]);
  });

  test('an unfinished one is typed until another paragraph or item begins', () => {
    assert.deepEqual(['«It runs» |', '«It runs»\r\n|', '«It runs»\n\n|', '«It runs»\n- |'].map(typed), [true, true, false, false]);
  });
});
