import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Analysis } from '../../server/src/analysis/analysis';
import { nameOf } from '../../server/src/analysis/chain';
import { occurrenceAt } from '../../server/src/analysis/chains';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { entityOf } from '../../server/src/analysis/resolve';
import type { EngineName } from '../../server/src/engines/names';
import { hover } from '../../server/src/features/hover';
import { PLAIN_TEXT } from '../../server/src/features/markup';
import { resolverFor } from '../../server/src/host/models';
import { type Guidance, guidanceFor } from '../../server/src/project/format';
import { parseProject } from '../../server/src/project/parse';
import { unmark } from './check';
import { counted, filler } from './scripted';

const FIXTURE = join(__dirname, '..', 'fixtures', 'version-1');
const WEATHER = filler(300);

/** Checks the name of the chain of each mention in brackets. */
async function checkNames(marked: string, guidance: Guidance, expected: string[], engine: EngineName = 'fast'): Promise<void> {
  const { text, spans } = unmark(marked);
  const chains = await new Analysis(resolverFor(engine)).update(text, 'plaintext', guidance).final.whole(NO_PAUSE);
  assert.deepEqual(spans.map(({ end }) => nameOf(occurrenceAt(chains, end - 1)!.chain)), expected);
}

async function hoverOn(marked: string, guidance: Guidance): Promise<string> {
  const { text, cursor } = unmark(marked);
  const readings = new Analysis(resolverFor('fast')).update(text, 'plaintext', guidance);
  return (await hover(readings, cursor, { scope: 'all', markup: PLAIN_TEXT, lineOf: () => 1 }, NO_PAUSE))!.text;
}

function correcting(mention: string, refersTo: string | null): Guidance {
  return { corrections: [{ mention, refersTo }] };
}

for (const engine of ['fast', 'hybrid', 'maxent'] as const) {
  suite(`The writer's word, with ${engine}`, () => {
    test('the pronouns that follow from a corrected one change with it', async () => {
      const story = 'Maria met Ann. [She] smiled. Then [she] took [her] coat.';
      for (const name of ['Maria', 'Ann']) await checkNames(story, correcting('Ann. [She] smiled', name), [name, name, name], engine);
    });

    test('a character who is "they" gets that pronoun, and no other', async () => {
      const characters = [{ name: 'Robin Hale', pronouns: 'they/them' }];
      await checkNames('The bells rang. Robin came in. [They] sat down.', { characters }, ['Robin Hale'], engine);
      await checkNames('Tom waited, and Robin came in. [He] sat down.', { characters }, ['Tom'], engine);
    });

    test('a neopronoun finds its character past others, who keep their own pronouns', async () => {
      const characters = [{ name: 'Ash', pronouns: 'xe/xem' }];
      await checkNames('Ash met Maria. Maria thanked [xem]. [Xe] took [xyr] coat, and [she] left.', { characters }, ['Ash', 'Ash', 'Ash', 'Maria'], engine);
    });

    test('declared pronouns count for more than the usual gender of a name', async () => {
      await checkNames('Mary waited. John came in. [She] sat down.', { characters: [{ name: 'John', pronouns: 'she/her' }, { name: 'Mary', pronouns: 'he/him' }] }, ['John'], engine);
    });
  });
}

suite('The writer\'s word', () => {
  test('a plural keeps its own pronoun beside a character who is "they"', async () => {
    const characters = [{ name: 'Robin Hale', pronouns: 'they/them' }];
    await checkNames('Robin picked up the books and put [them] on the shelf.', { characters }, ['the books']);
    await checkNames('Robin waited. The dogs ran in, wagging [their] tails.', { characters }, ['The dogs']);
  });

  test('a file of version 1 means what it meant when it was written', async () => {
    const { project } = parseProject(readFileSync(join(FIXTURE, 'antecedent.json'), 'utf8'));
    const marked = readFileSync(join(FIXTURE, 'story.txt'), 'utf8').replace(/\b(she|it|I|Sparrow|pilot|he|They|Xe|ne)\b/g, '[$1]');
    await checkNames(marked, guidanceFor(project, 'story.txt'), [
      'Ann', 'it', 'Edith Crane', 'Maria Olsen', 'Maria Olsen', 'a stranger', 'Robin', 'Ash', 'Tam',
    ]);
  });

  test('it joins names that the chains would keep apart, for one mention or for all', async () => {
    const story = 'Dr. Jekyll left. [Mr. Hyde] came in. At night [Mr. Hyde] slept.';
    await checkNames(story, correcting('left. [Mr. Hyde] came', 'Dr. Jekyll'), ['Dr. Jekyll', 'Mr. Hyde']);
    await checkNames(story, { characters: [{ name: 'Dr. Jekyll', aliases: ['Mr. Hyde'] }] }, ['Dr. Jekyll', 'Dr. Jekyll']);
  });

  test('two listed characters stay apart, though one name is a nickname for the other', async () => {
    await checkNames('[Elizabeth] sang. [Lizzy] left.', { characters: [{ name: 'Elizabeth' }, { name: 'Lizzy' }] }, ['Elizabeth', 'Lizzy']);
  });

  test('a listed name takes neither a relative nor a common noun', async () => {
    const characters = [{ name: 'Will Bennet' }, { name: 'Hope' }];
    await checkNames('[Mrs. Bennet] gave up [the hope]. Tom thanked [Will].', { characters }, ['Mrs. Bennet', 'the hope', 'Will Bennet']);
  });

  test('one with a person\'s pronouns is a person, whatever their name suggests', async () => {
    const guidance = { characters: [{ name: 'Ash', pronouns: 'xe/xem' }] };
    const { chains } = await new Analysis(resolverFor('fast')).update('Ash waved.', 'plaintext', guidance).final.whole(NO_PAUSE);
    assert.equal(entityOf(chains[0]).class, 'PER');
  });

  test('of two who share a neopronoun, each gets their own', async () => {
    const characters = ['Ash', 'Tam'].map((name) => ({ name, pronouns: 'xe/xem' }));
    await checkNames('Ash came in. [Xe] sat down.\n\nTam left. [Xe] was late.', { characters }, ['Ash', 'Tam']);
  });

  test('a name or a noun that is spelt like a neopronoun stays what it is', async () => {
    await checkNames('Ash saw [Fae] and [the fae].', { characters: [{ name: 'Ash', pronouns: 'fae/faer' }] }, ['Fae', 'the fae']);
  });

  test('every "I" of a speech goes with the corrected one', async () => {
    const story = 'Tom met Ann.\n\n"[I] know that [I] lost [my] hat," said Tom.';
    await checkNames(story, correcting('know that [I] lost', 'Ann'), ['Ann', 'Ann', 'Ann']);
  });

  test('no pronoun refers to one that refers to nothing', async () => {
    await checkNames('The box fell. [It] was late. [It] broke.', correcting('fell. [It] was late', null), ['It', 'The box']);
  });

  test('the narrator is whom the writer says, though the narration tells of that person', async () => {
    await checkNames('Jane left. [I] followed [Jane].', { narrator: 'Jane Eyre' }, ['Jane Eyre', 'Jane Eyre']);
  });

  test('a stale correction changes nothing', async () => {
    await checkNames('Maria met Tom. [She] smiled.', correcting('Ann. [She] smiled', 'Tom'), ['Maria']);
    await checkNames('Maria met Tom. [She] smiled.', correcting('Tom. [She] smiled', 'met [a girl]'), ['Maria']);
  });

  test('the hover says whose word it is, and shows the writer\'s own pronouns', async () => {
    assert.match(await hoverOn('Maria met Ann. |She smiled.', correcting('[She] smiled', 'Ann')), /^She → Ann · your correction\nAfter “Ann”/);
    assert.match(await hoverOn('The box fell. |It was late.', correcting('[It] was', null)), /^It refers to nothing here · your correction\n/);
    assert.match(await hoverOn('Ash took xyr c|oat.', { characters: [{ name: 'Ash', pronouns: 'xe/xem' }] }), /^xyr coat\n/);
  });

  test('a hover names one who is far away, without reading up to there', async () => {
    const story = `Ann met the captain.\n\n${WEATHER}Tom left. He smiled. Then |he slept.`;
    assert.match(await hoverOn(story, correcting('left. [He] smiled', 'met [the captain]')), /^he → (perhaps )?the captain/);
  });

  test('a correction links only the blocks near it again, and the result equals a fresh one', async () => {
    const fast = resolverFor('fast');
    const counting = counted(fast);
    const { counts } = counting;
    const text = `Maria met Ann. She smiled at Ash, and xe left.\n\n${WEATHER}`;
    const entities = async (analysis: Analysis, guidance?: Guidance) => (
      (await analysis.update(text, 'plaintext', guidance).final.whole(NO_PAUSE)).chains.map(entityOf)
    );
    const analysis = new Analysis(counting);
    await entities(analysis);
    const all = counts.linked;
    for (const guidance of [correcting('Ann. [She] smiled', 'Ann'), { characters: [{ name: 'Ash', pronouns: 'xe/xem' }] }, undefined]) {
      Object.assign(counts, { parsed: 0, linked: 0 });
      assert.deepEqual(await entities(analysis, guidance), await entities(new Analysis(fast), guidance));
      assert.ok(counts.parsed <= 1 && counts.linked < all / 2, `${counts.parsed} parsed, ${counts.linked} of ${all} linked`);
    }
  });
});
