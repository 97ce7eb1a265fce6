import assert from 'node:assert/strict';
import { inReadingOrder } from '../../../server/src/cli/page';
import { inNaturalOrder } from '../../../server/src/features/manuscript/manuscript';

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
