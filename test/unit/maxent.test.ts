import assert from 'node:assert/strict';
import type { SemanticClass } from '../../server/src/classes/types';
import { MaxentEngine } from '../../server/src/engines/maxent/engine';
import { FEATURES, pairOf } from '../../server/src/engines/maxent/features';
import { Neighbourhood } from '../../server/src/engines/neighbourhood';
import { soonPairsIn } from '../../server/training/maxent/pairs';
import { checkAntecedent } from './check';
import { passagesOf } from './marked';

const check = (text: string) => checkAntecedent(text, { engine: 'maxent' });
const neighbourhoodOf = (text: string) => new Neighbourhood(passagesOf(text));

function lastLink(text: string, weights: Record<string, number>) {
  return new MaxentEngine({ bias: -1, weights, threshold: 0.5 }).link(neighbourhoodOf(text)).at(-1);
}

function classFeatures(...classes: [SemanticClass, SemanticClass][]): string[] {
  const pair = pairOf(neighbourhoodOf('Mary saw Tom.'), 0, 1);
  const [i, j] = classes.map(([firstClass, secondClass]) => ({ ...pair.i, firstClass, secondClass }));
  return FEATURES.filter(({ name, holds }) => name.startsWith('SC_') && holds({ ...pair, i, j })).map(({ name }) => name);
}

suite('The maxent engine', () => {
  test('a pronoun skips a nearer name of the wrong gender', () => check('[Mary] thanked Tom when |she left.'));

  test('a pronoun skips a nearer phrase of the wrong number', () => check('[The soldiers] saw Tom before |they left.'));

  test('a pronoun for a person skips a thing', () => check('[Tom] opened the door. |He smiled.'));

  test('"I" is not the person just named', () => check('Tom smiled when |I left.'));

  test('the closest candidate above the threshold wins over a likelier one', () => {
    assert.equal(lastLink('Mary saw Tom before she left.', { 'DISTANCE=0': 2, GENDER: 5 })?.back, 1);
  });

  test('a mention has no link if no candidate passes the threshold', () => {
    assert.deepEqual(lastLink('Mary saw Tom before she left.', { GENDER: 0.9 }), {});
  });

  test('a phrase is no candidate for a mention inside it', () => {
    assert.deepEqual(lastLink('Her sister left.', { 'DISTANCE=0': 2 }), {});
  });

  test('a repeated phrase is found beyond the window of recent mentions', () => {
    assert.equal(lastLink(`The ship sank. ${'She was with him. '.repeat(25)}The ship was gone.`, { STRING_MATCH: 2 })?.back, 51);
  });

  test('the reasons are the features that speak for the link, the strongest first', () => {
    const link = lastLink('Mary said that she left.', { NUMBER: 1, GENDER: 2, J_PRONOUN: 3, 'DISTANCE=0': -1 });
    assert.deepEqual(link?.reasons, ['same gender or person', 'same number']);
  });

  test('the class features compare first and second classes, and never count OTHER', () => {
    assert.deepEqual(classFeatures(['PER', 'OTHER'], ['PER', 'OTHER']), ['SC_STRICT', 'SC_COARSE']);
    assert.deepEqual(classFeatures(['PER', 'ORG'], ['GPE', 'ORG']), ['SC_COARSE', 'SC_RELAX2']);
    assert.deepEqual(classFeatures(['PER', 'OTHER'], ['OTHER', 'PER']), ['SC_RELAX1']);
    assert.deepEqual(classFeatures(['OTHER', 'PER'], ['PER', 'OTHER']), ['SC_RELAX1']);
    assert.deepEqual(classFeatures(['OTHER', 'PER'], ['OTHER', 'FAC']), []);
  });

  test('training pairs an anaphor with its closest antecedent and the mentions between them', () => {
    const pairs = [...soonPairsIn(neighbourhoodOf('Mary left. She saw Tom and the rain fell. She ran.'), [0, 0, 1, undefined, 0])];
    assert.deepEqual(pairs.map(({ coreferent }) => coreferent), [true, true, false, false]);
  });
});
