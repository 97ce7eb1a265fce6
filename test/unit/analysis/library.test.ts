import assert from 'node:assert/strict';
import { resolve, type ResolveOptions } from '../../../server/src/index';

suite('library', () => {
  test('it gives entities as plain data', async () => {
    const entities = await resolve('**Maria** lost her key.', { format: 'markdown' });
    assert.deepEqual(JSON.parse(JSON.stringify(entities)), entities);
    assert.deepEqual(entities.map(({ name, mentions }) => [name, mentions.map(({ start }) => start)]), [['Maria', [2, 15]], ['her key', [15]]]);
  });

  test('it names the choices when an option is wrong', async () => {
    await assert.rejects(resolve('', { engine: 'best' } as unknown as ResolveOptions), /unknown engine 'best'; choose accurate, fast, hybrid or maxent/);
    await assert.rejects(resolve('', { format: 'html' } as unknown as ResolveOptions), /unknown format 'html'/);
    await assert.rejects(resolve(Buffer.from('') as unknown as string), /must be a string/);
  });
});
