import assert from 'node:assert/strict';
import { agrees } from '../../../server/src/engines/agreement';
import { marked } from '../marked';

const PRONOUNS = ['He', 'She', 'It', 'They'];

function pronounsFor(text: string): string[] {
  const [candidate] = marked(text).mentions;
  return PRONOUNS.filter((pronoun) => agrees(marked(`[${pronoun}] fell.`).mentions[0], candidate));
}

suite('Agreement', () => {
  test('a person of known gender takes that gender alone', () => {
    assert.deepEqual(pronounsFor('[The woman] smiled.'), ['She']);
    assert.deepEqual(pronounsFor('[Mr. Brown] smiled.'), ['He']);
  });

  test('a person of unknown gender is never "it"', () => {
    assert.deepEqual(pronounsFor('[Dr. Quenthorp] smiled.'), ['He', 'She']);
  });

  test('a thing takes only "it"', () => {
    assert.deepEqual(pronounsFor('[The table] broke.'), ['It']);
  });

  test('plurals and coordinations take only "they"', () => {
    assert.deepEqual(pronounsFor('[The tables] broke.'), ['They']);
    assert.deepEqual(pronounsFor('[Mary and Tom] smiled.'), ['They']);
  });

  test('the first and second persons take no third-person pronoun', () => {
    assert.deepEqual(pronounsFor('[We] smiled.'), []);
    assert.deepEqual(pronounsFor('[You] smiled.'), []);
  });
});
