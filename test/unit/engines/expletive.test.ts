import assert from 'node:assert/strict';
import { isExpletive } from '../../../server/src/engines/expletive';
import { marked } from '../marked';

function check(expected: boolean, ...texts: string[]): void {
  for (const text of texts) {
    const { mentions: [it], sentence } = marked(text);
    assert.equal(isExpletive(it, sentence), expected, text);
  }
}

suite('Expletive "it"', () => {
  test('it holds the place of a clause that is judged', () => {
    check(true, '[It] is likely that we will win.', '[It] is time to go.', 'The map makes [it] easy to find the house.');
    check(false, '[It] is important.', 'We made [it] yesterday.');
  });

  test('it holds the place of a clause that is reported', () => {
    check(true, '[It] seems that we are lost.', '[It] is thought that the king died here.');
    check(false, '[It] seems broken.', '[It] says that the shop is closed.');
  });

  test('it stands for the weather and the hour', () => {
    check(true, '[It] is raining.', '[It] started raining.', '[It] was midnight.');
    check(false, '[It] is heavy.');
  });

  test('it opens a cleft', () => {
    check(true, '[It] was Mary who called.');
    check(false, '[It] was a present.');
  });

  test('no other pronoun is empty', () => {
    check(false, '[He] is likely to win.');
  });
});
