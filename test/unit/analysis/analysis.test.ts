import assert from 'node:assert/strict';
import { Analysis, MOST_CHARACTERS } from '../../../server/src/analysis/analysis';
import { antecedentOf } from '../../../server/src/analysis/chain';
import { linkedBlocks } from '../../../server/src/analysis/linked-text';
import { linkPassages } from '../../../server/src/analysis/links';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { entityOf, resolveText } from '../../../server/src/analysis/resolve';
import type { Resolver } from '../../../server/src/analysis/resolver';
import type { Engine } from '../../../server/src/engines/engine';
import { ENGINE_NAMES } from '../../../server/src/engines/names';
import { resolverFor } from '../../../server/src/host/models';
import { resolve } from '../../../server/src/index';
import { seededRandom } from '../../../server/training/random';
import { unmark } from '../check';
import { counted, filler, type Script, scripted, withMockModel } from '../scripted';

const PIECES = [
  'Maria Lopez opened the door for her brother. ', 'He thanked her and sat by the fire. ', '"I am cold," said Mr. Lopez. ',
  'The dog barked at them, and it ran to the gate. ', 'Maria wrote to the bank in Madrid. ', 'They never answered her letter. ',
  'I saw the old captain with his *daughter*. ', 'She smiled at him. ', '\n\n', '\n\n', '\n\n* * *\n\n', '\n\n# A day\n\n', '\n', '"',
];

/** Each link depends on all of the neighbourhood and its draft, so that any stale one shows. */
const SENSITIVE: Engine = {
  passes: 2,
  link({ mentions, first, draft }) {
    const sum = mentions.reduce((total, mention, index) => total + mention.text.length + (draft[index]?.back ?? 0), 0);
    return mentions.slice(first).map((_, index) => (first > 0 ? { back: 1 + (sum + index) % first } : {}));
  },
};

function randomText(random: () => number, pieces: number): string {
  return Array.from({ length: pieces }, () => PIECES[Math.floor(random() * PIECES.length)]).join('');
}

function randomEdit(text: string, random: () => number): string {
  const start = Math.floor(random() * text.length);
  const removed = text.slice(start, start + Math.floor(random() ** 3 * 600));
  const rest = text.slice(0, start) + randomText(random, Math.floor(random() * 4)) + text.slice(start + removed.length);
  return random() < 0.3 ? removed + rest : rest;
}

async function checkEdits(resolver: Resolver, format: 'plaintext' | 'markdown') {
  const random = seededRandom();
  const analysis = new Analysis(resolver);
  let text = randomText(random, 600);
  for (let edit = 1; edit <= 12; edit++) {
    text = randomEdit(text, random);
    const reading = analysis.update(text, format).final;
    await reading.find(Math.floor(random() * text.length), NO_PAUSE);
    if (edit % 3 === 0) assert.deepEqual((await reading.whole(NO_PAUSE)).chains.map(entityOf), await resolveText(text, format, resolver));
  }
}

async function findNearby(marked: string, script: Script) {
  const { text, cursor, spans } = unmark(marked);
  const resolver = counted(scripted(script));
  const finding = (await new Analysis(resolver).update(text, 'plaintext').final.find(cursor, NO_PAUSE))!;
  assert.equal(finding.whole, false);
  assert.equal(antecedentOf(finding.occurrence)?.start, spans.at(0)?.start);
  return resolver.counts;
}

suite('analysis', () => {
  const sensitive = (): Resolver => ({ read: resolverFor('hybrid').read, engine: () => SENSITIVE });

  for (const engine of ENGINE_NAMES.filter((name) => name !== 'accurate')) {
    test(`after random edits, ${engine} gives what a fresh analysis gives`, () => checkEdits(resolverFor(engine), 'markdown'));
  }

  test('after random edits, a language model\'s vectors are never stale', () => {
    return checkEdits(withMockModel(), 'markdown');
  });

  test('after random edits, no link of any pass is stale', () => checkEdits(sensitive(), 'plaintext'));

  test('links pulled block by block equal those that training sees', async () => {
    const { linked } = new Analysis(sensitive()).update(randomText(seededRandom(), 500), 'plaintext').final;
    const blocks = await linkedBlocks(linked, 0, linked.parsed.blocks.length - 1, NO_PAUSE);
    assert.deepEqual(blocks.map((block) => block.links), linkPassages(blocks.map((block) => block.passage), SENSITIVE));
  });

  test('an edit parses one block, and links as many in a long text as in a shorter one', async () => {
    const costs = [];
    for (const paragraphs of [150, 450]) {
      const resolver = counted(scripted({}));
      const analysis = new Analysis(resolver);
      await analysis.update(filler(paragraphs), 'plaintext').final.whole(NO_PAUSE);
      Object.assign(resolver.counts, { parsed: 0, linked: 0 });
      await analysis.update(filler(paragraphs).replace('day 70 the rain', 'day 70 the snow'), 'plaintext').final.whole(NO_PAUSE);
      costs.push(resolver.counts);
    }
    assert.equal(costs[0].parsed, 1);
    assert.deepEqual(costs[1], costs[0]);
  });

  test('nothing is kept of a block that was deleted', async () => {
    const resolver = counted(scripted({}));
    const analysis = new Analysis(resolver);
    for (const text of ['Maria sang.', 'Tom sang.', 'Maria sang.']) await analysis.update(text, 'plaintext').final.whole(NO_PAUSE);
    assert.equal(resolver.counts.parsed, 3);
  });

  test('cancelled work is not done twice', async () => {
    const resolver = counted(scripted({}));
    const reading = new Analysis(resolver).update(filler(20), 'plaintext').final;
    await assert.rejects(reading.whole(() => assert.ok(resolver.counts.parsed < 10)));
    await reading.whole(NO_PAUSE);
    assert.deepEqual(resolver.counts, { parsed: 20, linked: 20 });
  });

  test('a request in a long text reads only what is near it', async () => {
    const { parsed } = await findNearby(`${filler(400)}[Maria] sang. |She left.\n\n${filler(400)}`, { She: 'Maria' });
    assert.ok(parsed < 150, `${parsed} blocks`);
  });

  test('a request follows pronouns back beyond its neighbourhood', async () => {
    await findNearby(`${filler(60)}[Maria] sang. She sat.\n\n${filler(40)}Tom saw her.\n\n${filler(40)}Then |she left.`, { she: 'her', her: 'She', She: 'Maria' });
  });

  test('a name finds its distant antecedent without reading the text between', async () => {
    const { parsed } = await findNearby(`[Maria Lopez] sang.\n\n${filler(200)}Mr. Lopez sang.\n\n${filler(200)}|Maria left.`, {});
    assert.ok(parsed < 150, `${parsed} blocks`);
  });

  test('a text without prose needs no models', async () => {
    const unloadable = { read: assert.fail, engine: assert.fail } as unknown as Resolver;
    for (const text of ['', '\n\n', '```\nlet x = 1;\n```\n']) assert.deepEqual(await resolveText(text, 'markdown', unloadable), []);
  });

  test('every prefix of a text gets an answer', async () => {
    const text = '# Ann\n\n"I saw *her* sister," said Mr. J. de Vries Jr. to [them](x).';
    for (let end = 0; end <= text.length; end++) {
      for (const { mentions } of await resolve(text.slice(0, end), { format: 'markdown' })) assert.ok(mentions.every((mention) => mention.end <= end));
    }
  });

  test('a text over the limit is refused', () => {
    return assert.rejects(resolve('a'.repeat(MOST_CHARACTERS + 1)), /5,000,001 characters, and the limit is 5,000,000/);
  });
});
