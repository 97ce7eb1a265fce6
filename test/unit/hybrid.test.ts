import assert from 'node:assert/strict';
import type { Link } from '../../server/src/engines/engine';
import { ATTRIBUTES } from '../../server/src/engines/hybrid/attributes';
import { HybridEngine } from '../../server/src/engines/hybrid/engine';
import { MarkableFinder } from '../../server/src/engines/hybrid/markables';
import { accepts, type TreeNode } from '../../server/src/engines/hybrid/tree';
import { Neighbourhood } from '../../server/src/engines/neighbourhood';
import { loadWordNet } from '../../server/src/host/language';
import { readModel } from '../../server/src/host/model-files';
import { trainingPairs } from '../../server/training/hybrid/pairs';
import { checkAntecedent } from './check';
import { passagesOf } from './marked';

const check = (text: string): Promise<void> => checkAntecedent(text, { engine: 'hybrid' });

const leaf = (label: boolean): TreeNode => ({ label, weight: 0, errors: 0 });
const SAME_HEAD: TreeNode = {
  ...leaf(false),
  split: { attribute: ATTRIBUTES.findIndex(({ name }) => name === 'Same Head'), branches: [leaf(true), leaf(false)] },
};

/** The last paragraph's links, under a tree that asks only for the same head. */
function linksOf(text: string, draft: Link[] = []): Link[] {
  return new HybridEngine(SAME_HEAD, loadWordNet()).link(new Neighbourhood(passagesOf(text), draft));
}

/** One attribute's value for a text's last phrase and its first. */
function valueOf(name: string, text: string): string {
  const neighbourhood = new Neighbourhood(passagesOf(text));
  const markables = new MarkableFinder(loadWordNet()).markablesOf(neighbourhood);
  const attribute = ATTRIBUTES.find((each) => each.name === name)!;
  return attribute.values[attribute.of(markables.at(-1)!, markables[0], neighbourhood)];
}

suite('The hybrid engine on pronouns', () => {
  test('a subject beats a nearer object', async () => {
    await check('[Tom] met John. |He smiled.');
  });

  test('a candidate that disagrees is skipped', async () => {
    await check('Tom met [Mary]. |She smiled.');
    await check('Tom opened [the box]. |It was empty.');
  });

  test('an entity gathers the salience of all its mentions, also in earlier paragraphs', async () => {
    await check('[Tom] sat down.\n\nJohn looked at him and his dog. |He stood up.');
  });

  test('an entity is ruled out when any of its mentions is', async () => {
    await check('John met [Tom]. He thanked |him.');
  });

  test('a later phrase serves only when nothing earlier does', async () => {
    await check('When |she woke up, [Mary] smiled.');
    await check('[Jane] came home. When |she woke up, the girl smiled.');
  });

  test('candidates come from no more than two sentences back', async () => {
    await check('[Mary] came home. The door closed. |She smiled.');
    await check('Mary came home. The door closed. The clock stopped. |She smiled.');
  });

  test('a reflexive takes its own clause\'s subject', async () => {
    await check('Mary said that [Jane] hurt |herself.');
  });

  test('an empty "it" is marked, and is no candidate', () => {
    assert.deepEqual(linksOf('The box fell. It is raining. It broke.').map(({ back, expletive }) => back ?? expletive), [undefined, true, 2]);
  });

  test('the reasons are the factors that won, the strongest first', () => {
    assert.deepEqual(linksOf('Mary came home. She smiled.').at(-1)!.reasons, [
      'recently mentioned', 'a subject', 'not inside another phrase', 'in the same role as the pronoun', 'not in an aside',
    ]);
  });
});

suite('The hybrid engine on other phrases', () => {
  test('the trained tree links a repeated name', async () => {
    await check('[Mary] opened the door. The room was dark. |Mary waited.');
  });

  test('the trained tree rejects every pair with nothing in common, which the engine never shows it', () => {
    const tree = readModel<TreeNode>('hybrid');
    const decisive = ['String Match', 'Same Head', 'Semantic Class Agreement'];
    const pairs = ATTRIBUTES.reduce<number[][]>((partial, { name, values }) => (
      [...values.keys()].slice(decisive.includes(name) ? 1 : 0).flatMap((value) => partial.map((pair) => [...pair, value]))
    ), [[]]);
    assert.deepEqual(pairs.filter((pair) => accepts(tree, (attribute) => pair[attribute])), []);
  });

  test('the reasons are the path through the tree', () => {
    assert.deepEqual(linksOf('A dog barked. The dog slept.')[1], { back: 1, reasons: ['the same head word'] });
  });

  test('a phrase passes over a nearer chain whose members the tree mostly rejects', () => {
    const text = 'A dog barked. A cat ran. The animal hid. The dog slept.\n\nThe dog woke.';
    assert.equal(linksOf(text, [{}, {}, {}, {}])[0].back, 1);
    assert.equal(linksOf(text, [{}, {}, { back: 1 }, { back: 1 }])[0].back, 4);
  });

  test('a draft link to a mention before the neighbourhood is ignored', () => {
    assert.equal(linksOf('The dog barked.\n\nThe dog slept.', [{ back: 7 }])[0].back, 1);
  });

  test('semantic classes agree for one synset or a direct hypernym, and are unknown outside WordNet', () => {
    const agreement = (text: string): string => valueOf('Semantic Class Agreement', text);
    assert.equal(agreement('A car stopped. The automobile left.'), 'true');
    assert.equal(agreement('A taxi stopped. The car left.'), 'true');
    assert.equal(agreement('A taxi stopped. The vehicle left.'), 'false');
    assert.equal(agreement('A taxi stopped. The blorvet left.'), 'unknown');
  });

  test('a phrase inside another is part of it', () => {
    assert.equal(valueOf('Part of', 'The roof of the house fell.'), 'true');
    assert.equal(valueOf('Part of', 'The roof hit the house.'), 'false');
  });
});

suite('The hybrid engine\'s training pairs', () => {
  const text = 'A bird sang. A dog barked. The door closed. It shook. A man came. The dog hid. The dog slept.';
  const labels = (scope: 'all' | 'ace'): boolean[] => [...trainingPairs([{
    gold: { id: 'dogs', scope, text, entities: [] },
    blocks: [],
    passages: passagesOf(text),
    entityOf: [0, 1, undefined, 2, 3, 1, 1],
    found: new Set(),
  }])].map(({ label }) => label);

  test('every earlier phrase of the chain is a positive, and the phrases between are negatives', () => {
    assert.deepEqual(labels('all'), [true, false, false, true, false, false, true]);
  });

  test('a phrase that LitBank would not mark is in no pair', () => {
    assert.deepEqual(labels('ace'), [true, false, true, false, true]);
  });
});
