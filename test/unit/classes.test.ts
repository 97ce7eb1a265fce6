import assert from 'node:assert/strict';
import { ALL_SETS, nounFeatures, nounOf, phraseFeatures } from '../../server/src/classes/features';
import type { SemanticClass } from '../../server/src/classes/types';
import { loadWordNet } from '../../server/src/host/language';
import { marked } from './marked';

const mentionIn = (text: string) => marked(text).mentions[0];
const checkClass = (text: string, expected: SemanticClass) => assert.equal(mentionIn(text).firstClass, expected, text);
const synsetsOf = (noun: string) => nounFeatures(noun, loadWordNet(), ALL_SETS);
const firstSenseOf = (noun: string) => `synset ${loadWordNet().senses(noun)[0]}`;

suite('The class features', () => {
  test('the lexical features stop at the head', () => {
    assert.deepEqual(phraseFeatures(mentionIn('[The main store of the town] closed.'), ALL_SETS), [
      'word the', 'word main', 'word store', 'pair the main', 'pair main store', 'first the', 'last store', 'head store',
    ]);
  });

  test('a set can be chosen alone', () => {
    assert.deepEqual(phraseFeatures(mentionIn('She moved to [London].'), { phrase: ['NE'], noun: [] }), ['entity location']);
  });

  test('WN_HYP has every sense of the head, each synset once', () => {
    const synsets = synsetsOf('company');
    for (const sense of loadWordNet().senses('company')) assert.ok(synsets.includes(`synset ${sense}`));
    assert.equal(new Set(synsets).size, synsets.length);
  });

  test('WN_HYP follows instance hypernyms', () => {
    assert.ok(synsetsOf('paris').includes(firstSenseOf('city')));
  });

  test('WN_HYP stops six levels up', () => {
    assert.ok(synsetsOf('poodle').includes(firstSenseOf('vertebrate')));
    assert.ok(!synsetsOf('poodle').includes(firstSenseOf('chordate')));
  });

  test('a pronoun is not taken for the noun that is spelt like it', () => {
    assert.deepEqual(synsetsOf(nounOf(mentionIn('[He] left.'))), []);
  });
});

suite('The class classifier', () => {
  test('it tells the six classes apart', () => {
    checkClass('[She] left.', 'PER');
    checkClass('[Microsoft] hired her.', 'ORG');
    checkClass('She moved to [London].', 'GPE');
    checkClass('She sat in [the kitchen].', 'FAC');
    checkClass('They swam in [the river].', 'LOC');
    checkClass('She read [the letter].', 'OTHER');
  });

  test('a person who is named like a thing is a person', () => checkClass('[Hope] smiled at him.', 'PER'));

  test('a person is very likely one, whether the name is a thing\'s, a queen\'s or unknown', () => {
    for (const name of ['Hope', 'Carol', 'Pip', 'Anne', 'Mrs. Temple', 'Zorvane']) {
      assert.ok(mentionIn(`[${name}] said that she was late.`).classes.PER > 0.8, name);
    }
  });

  test('a noun for one who acts is a thing where it stands as in a manual, and a person in a story', () => {
    checkClass('Restart [the server] if it fails.', 'OTHER');
    checkClass('[The servers] listen on one port.', 'OTHER');
    checkClass('[The worker] earns too little.', 'PER');
    checkClass('[The worker] reads the files when it starts.', 'OTHER');
    checkClass('[The driver] opened the door. It creaked.', 'PER');
    checkClass('[The driver] says that it is late, and he stops.', 'PER');
    checkClass('"[The driver] is here. It is late."', 'PER');
  });

  test('a coordination is what its members are', () => checkClass('[Ann and her brother] left.', 'PER'));

  test('a rare noun takes the class of its hypernyms', () => {
    checkClass('She thanked [the cartographer].', 'PER');
  });

  test('the probabilities sum to one, and the first and second class are the two likeliest', () => {
    const { classes, firstClass, secondClass } = mentionIn('[The company] grew.');
    const sorted = Object.values(classes).sort((a, b) => b - a);
    assert.ok(Math.abs(sorted.reduce((sum, value) => sum + value) - 1) < 1e-9);
    assert.deepEqual([classes[firstClass], classes[secondClass]], sorted.slice(0, 2));
  });
});
