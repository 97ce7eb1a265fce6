import assert from 'node:assert/strict';
import { loadWordNet } from '../../../server/src/host/language';
import { similarity, WORDNET_SETS } from '../../../server/training/experiments/semantic-class/wordnet-sets';

suite('The rivals to WN_HYP', () => {
  const featuresOf = (set: keyof typeof WORDNET_SETS, noun: string) => WORDNET_SETS[set](noun, loadWordNet());
  const firstSenseOf = (noun: string) => `synset ${loadWordNet().senses(noun)[0]}`;

  test('WN_CLASS has the keywords above the first sense alone', () => {
    assert.deepEqual(featuresOf('WN_CLASS', 'river'), ['under body_of_water']);
    assert.deepEqual(featuresOf('WN_CLASS', 'dog'), []);
  });

  test('"company" is as similar to "person" as the paper says, and more so to "social group"', () => {
    assert.equal(similarity('company', 'person').toFixed(2), '0.59');
    assert.ok(similarity('company', 'social_group') > similarity('company', 'person'));
    assert.equal(similarity('car', 'automobile'), 1);
  });

  test('WN_SIM has the most similar keyword, and nothing for a word that WordNet lacks', () => {
    assert.deepEqual(featuresOf('WN_SIM', 'doctor'), ['like person']);
    assert.deepEqual(featuresOf('WN_SIM', 'blorvet'), []);
  });

  test('the depth counts levels above the noun', () => {
    assert.deepEqual(featuresOf('depth1', 'poodle'), [firstSenseOf('poodle'), firstSenseOf('dog')]);
    assert.ok(featuresOf('anyDepth', 'poodle').includes(firstSenseOf('entity')));
  });

  test('a synset can be written as its words, or with its depth', () => {
    assert.deepEqual(featuresOf('wordForm', 'poodle').slice(0, 3), ['synonym poodle', 'synonym poodle_dog', 'synonym dog']);
    assert.deepEqual(featuresOf('depthEncoded', 'poodle').slice(0, 2), [`${firstSenseOf('poodle')}-0`, `${firstSenseOf('dog')}-1`]);
  });

  test('the first synset leaves out the other senses', () => {
    const senses = [...loadWordNet().senses('company')].map((sense) => `synset ${sense}`);
    assert.deepEqual(senses.filter((sense) => featuresOf('firstSynset', 'company').includes(sense)), senses.slice(0, 1));
  });
});
