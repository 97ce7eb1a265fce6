import assert from 'node:assert/strict';
import { stringMatch } from '../../../server/src/engines/pair-features';
import { mentionsIn } from '../../../server/training/aligned';
import { withGoldMentions } from '../../../server/training/experiments/hybrid/gold-mentions';
import { baselineEngine } from '../../../server/training/experiments/hybrid/soon';
import { keyOf } from '../../../server/training/experiments/key';
import { anaphorAccuracy, pronounCounts } from '../../../server/training/experiments/measures';
import { systemOf } from '../../../server/training/experiments/system';
import { documentOf } from './gold';

const sameWords = () => systemOf(() => baselineEngine(({ i, j }) => stringMatch(i, j)));

suite('Anaphor accuracy', () => {
  test('an anaphor is right if it shares a chain with its closest antecedent, however they were linked', () => {
    assert.deepEqual(anaphorAccuracy([[0, 1, 2], [3]], [[0, 1, 2, 3]]), { part: 2, whole: 2 });
  });

  test('sharing a chain with only an earlier antecedent is not enough', () => {
    assert.deepEqual(anaphorAccuracy([[0, 1, 2]], [[0, 2], [1]]), { part: 0, whole: 2 });
  });

  test('two mentions that were both missed are not in one chain', () => {
    assert.deepEqual(anaphorAccuracy([[8, 9]], [[0, 1]]), { part: 0, whole: 1 });
  });
});

suite('Pronoun counts', () => {
  test('a pronoun is in the key if it has an antecedent, in the output if it is linked, and correct if linked within its entity', () => {
    const partners = [undefined, undefined, 0, 0, undefined, 0];
    assert.deepEqual(pronounCounts([2, 3, 4, 5], [[0, 2], [1, 3, 4]], partners), { key: 3, output: 3, correct: 1 });
  });

  test('a pronoun that opens its chain has no antecedent', () => {
    assert.deepEqual(pronounCounts([0], [[0, 1]], [1, undefined]), { key: 0, output: 1, correct: 0 });
  });
});

suite('Scoring a resolver', () => {
  test('a gold mention that we missed keeps its place in its chain', () => {
    assert.deepEqual(keyOf(documentOf('[Ann]0 [left]1. [It]1 upset [her]0.')), [[0, 2], [3, 1]]);
  });

  test('an appositive that LitBank keeps apart joins what it describes', () => {
    const document = documentOf('[Ann]0, [the captain]1, left.', 'ace');
    document.gold.entities[1].describes = 0;
    assert.deepEqual(keyOf(document), [[0, 1]]);
  });

  test('a missed mention costs recall, and a link between unmarked ones costs precision', () => {
    const documents = [documentOf('[Ann]0 [left]1. [It]1 upset [Ann]0. The door closed. The door opened. The door broke.')];
    const { recall, precision, f1 } = sameWords();
    assert.deepEqual([recall, precision, f1].map((figure) => Math.round(figure(documents))), [50, 33, 40]);
  });

  test('ignored mentions count in neither the key nor the response', () => {
    const documents = [documentOf('[Ann]0 saw [me]1. [I]1 liked [Ann]0.')];
    assert.equal(sameWords().recall(documents), 50);
    assert.equal(sameWords().f1Without(({ kind }) => kind === 'pronoun')(documents), 100);
  });

  test('gold mentions replace ours, with their own spans', () => {
    const document = withGoldMentions(documentOf('It rained.\n\n[The captain, who was old,]0 shut the door. [He]0 [left]1.'));
    assert.deepEqual(mentionsIn(document).map(({ text, kind }) => [text, kind]), [
      ['The captain, who was old,', 'nominal'], ['He', 'pronoun'], ['left', 'nominal'],
    ]);
    assert.deepEqual(keyOf(document), [[0, 1], [2]]);
  });
});
