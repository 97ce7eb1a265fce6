import assert from 'node:assert/strict';
import { checkChains, entityOf } from './chained';

suite('the narrator', () => {
  test('"I" outside quotations is the Narrator, and inside them is not', async () => {
    const { name, mentions } = await entityOf('I lost my hat. "Give me time," said Tom.', {}, 'I');
    assert.deepEqual([name, ...mentions.map((mention) => mention.text)], ['Narrator', 'I', 'my']);
  });

  test('the narrator takes a name that the narration never tells of', async () => {
    const text = '"Come in, Mr. Lockwood," said Tom. I went in.';
    assert.equal((await entityOf(text, { I: 'Mr. Lockwood' }, 'I')).name, 'Mr. Lockwood');
    assert.equal((await entityOf(text, { I: 'Tom' }, 'I')).name, 'Narrator');
  });

  test('the narrator takes the name that they give', async () => {
    for (const text of ['My name is Ann Lee. I keep bees.', 'I, Ann Lee, keep bees, and I sell honey.', 'Call me Ann Lee. I keep bees.']) {
      assert.equal((await entityOf(text, {}, 'I')).name, 'Ann Lee', text);
    }
    assert.equal((await entityOf('I am not Ann Lee.', {}, 'I')).name, 'Narrator');
  });

  test('the narrator takes the name that others keep calling them by, but not one that they call out', async () => {
    const calls = '"Come here, Peter."\n\n"Sit down, Peter."\n\n"Listen, Peter."';
    assert.equal((await entityOf(`I went in.\n\n${calls}`, {}, 'I')).name, 'Peter');
    assert.equal((await entityOf(`"Wait, Peter," I said.\n\n${calls}`, {}, 'I')).name, 'Narrator');
  });

  test('the narrator is what they say they are, and never someone they tell of', async () => {
    await checkChains('I am a teacher.', {}, ['I = a teacher']);
    await checkChains('The sergeant came in. I stood up.', { I: 'The sergeant' }, ['The sergeant', 'I']);
  });
});
