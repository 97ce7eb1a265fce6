import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { vectorsUpTo } from '../../../server/src/analysis/windows';
import { softmax } from '../../../server/src/base/softmax';
import type { Encode, Ranked } from '../../../server/src/engines/engine';
import type { EngineName } from '../../../server/src/engines/names';
import { Neighbourhood } from '../../../server/src/engines/neighbourhood';
import { decode } from '../../../server/src/engines/ranker/decoder';
import type { RankerModel } from '../../../server/src/engines/ranker/engine';
import { FactFinder } from '../../../server/src/engines/ranker/facts';
import { MENTION_ROWS, Network } from '../../../server/src/engines/ranker/network';
import { scoreCandidates } from '../../../server/src/engines/ranker/ranking';
import { Scene } from '../../../server/src/engines/ranker/scene';
import { speechIn } from '../../../server/src/engines/ranker/speech';
import { loadLexicons } from '../../../server/src/host/language';
import { readModel } from '../../../server/src/host/model-files';
import { languageModel } from '../../../server/src/host/models';
import { resolve } from '../../../server/src/index';
import { checkAntecedent } from '../check';
import { passagesOf } from '../marked';

function fixture(name: string) {
  return readFileSync(join(__dirname, '..', '..', 'fixtures', name), 'utf8');
}

/** The first mention has no candidate, and so needs no scores. */
function recordedScores(engine: string): number[] {
  return JSON.parse(fixture(`ranker-scores-${engine}.json`)).slice(2);
}

async function scoresOnExample(engine: string) {
  const passages = passagesOf(fixture('ranker-example.txt'));
  const network = new Network(readModel(`${engine}-network`));
  const encode: Encode = (window) => languageModel.encode(window);
  const scored = [];
  for (let block = 0; block < passages.length; block++) {
    const vectors = engine === 'accurate'
      ? await vectorsUpTo(block, { context: [], passages }, { context: [], passages: [] }, encode, NO_PAUSE)
      : [];
    const scene = new Scene(new Neighbourhood(passages.slice(0, block + 1), [], undefined, vectors), new FactFinder(loadLexicons()));
    scored.push(...scoreCandidates(network, scene, false));
  }
  return scored.map(({ scores }) => scores).slice(1);
}

async function chainsOf(text: string, engine: EngineName) {
  const entities = await resolve(text, { engine });
  const starts = entities.flatMap(({ mentions }) => mentions.map(({ start }) => start)).sort((a, b) => a - b);
  return entities.map(({ mentions }) => mentions.map(({ start }) => starts.indexOf(start)));
}

suite('the ranker', () => {
  test('fast gives the scores that the trainer recorded', async () => {
    const recorded = recordedScores('fast');
    const scores = (await scoresOnExample('fast')).flat(2);
    assert.equal(scores.length, recorded.length);
    scores.forEach((score, i) => assert.ok(Math.abs(score - recorded[i]) < 0.002, `${score} for ${recorded[i]}`));
  });

  test('accurate gives the chances that the trainer recorded, but for the rounding of its weights', async () => {
    const recorded = recordedScores('accurate');
    for (const scores of await scoresOnExample('accurate')) {
      const expected = softmax(recorded.splice(0, 2 * scores.length).filter((_, i) => i % 2 === 0));
      softmax(scores.map(([any]) => any)).forEach((chance, i) => assert.ok(Math.abs(chance - expected[i]) < 0.15, `${chance} for ${expected[i]}`));
    }
    assert.equal(recorded.length, 0);
  });

  test('a mention\'s features fit the network\'s table, which sums them in fours', () => {
    const [{ features }] = new FactFinder(loadLexicons()).factsOf(passagesOf('Ann left.')[0]);
    assert.ok(features.length % 4 === 0 && Math.max(...features) < MENTION_ROWS);
  });

  test('a phrase is less likely to join an entity when the next pronoun points past it', () => {
    const scene = new Scene(new Neighbourhood(passagesOf('Ann lit the lamp, and she sat down.')), new FactFinder(loadLexicons()));
    const { decoder } = readModel<RankerModel>('accurate');
    const bySequel = { ...decoder, caution: decoder.caution.map(() => 0), shares: { ...decoder.shares, entity: 0 } };
    const ranked = (back: number, chance: number) => ({ back, any: chance, phrase: chance });
    const chanceThatLampIsAnn = (back: Ranked[]) => {
      const rankings = [[ranked(0, 1)], [ranked(0, 0.5), ranked(1, 0.5)], [ranked(0, 0.01), ...back]];
      return decode(bySequel, scene, rankings)[1].options.find(({ partner }) => partner === 0)!.chance;
    };
    assert.ok(chanceThatLampIsAnn([ranked(2, 0.99)]) < chanceThatLampIsAnn([ranked(1, 0.65), ranked(2, 0.34)]) - 0.1);
  });

  test('a quotation\'s speaker and addressee are found on either side of it', () => {
    for (const text of ['"I know, Tom," said Ann.', 'Ann said, "Tom, I know."', 'Ann: Tom, I know.']) {
      const [passage] = passagesOf(text);
      const { speaker, addressee } = speechIn(passage)[passage.mentions.findIndex((mention) => mention.text === 'I')];
      assert.deepEqual([passage.mentions[speaker]?.text, passage.mentions[addressee]?.text], ['Ann', 'Tom'], text);
    }
  });
});

for (const engine of ['fast', 'accurate'] as const) {
  suite(`engine ${engine}`, () => {
    const cases = {
      'a pronoun skips a nearer name of the wrong gender': '[Maria] thanked Tom when |she left.',
      'a reflexive takes its clause\'s subject': 'Peter heard that [Tom] had hurt |himself.',
      'an object pronoun does not': '[Peter] heard that Tom had hurt |him.',
      'a pronoun can come before its antecedent': 'When |she got home, [Ann] lit the fire.',
      'a coordination is "they"': '[Ann and Tom] missed the bus, so |they walked.',
      '"I" is who speaks': 'Tom came in.\n\n"|I am tired," said [Ann].',
      '"I" is whose turn it is in a transcript': 'Ann: I saw my brother today.\n\n[Tom]: No, |I was at work.\n\nAnn: I thought so.',
      '"you" is who is spoken to': '"[Tom], are |you tired?" asked Ann.',
      '"you" is whom the narration tells it to': '"I love |you," Tom told [Mary].',
      'an empty "it" is left alone': 'Ann took the umbrella. |It was likely that the day would be wet.',
      'a description takes up a name': '[Acme Corporation] makes anvils. |The company has two plants.',
      'a person who has been "they" stays so beside a plural':
        'Robin opened their bag and took out their notes. The students were silent. [Robin] waited. Then |they began the lecture.',
      'a first "they" prefers a plural to a person': 'Maria looked at [the boxes]. |They were empty.',
      'a name that is also a common noun is a person\'s': '[Faith] said that |she would come.',
      'a noun for one who acts can be a machine': 'Restart [the server] if |it fails.',
      'so it can in the sentence before': '[The client] sends nothing at first. |It waits.',
      'a text of a few words is resolved like a long one': '[Tom] said |he would come.',
      'an occupation can be anyone\'s': '[The mechanic] said that |she would be late.',
    };
    for (const [title, marked] of Object.entries(cases)) test(title, () => checkAntecedent(marked, { engine }));

    test('exchanging "he" and "she" in a text without names changes no link', async () => {
      const story = (he: string, him: string, his: string) => `The nurse called the engineer because ${he} was worried. The engineer thanked ${him} for ${his} help.`;
      assert.deepEqual(await chainsOf(story('he', 'him', 'his'), engine), await chainsOf(story('she', 'her', 'her'), engine));
    });

    test('a clear link is surer than an unclear one', async () => {
      const confidence = async (text: string) => (await resolve(text, { engine }))
        .flatMap(({ mentions }) => mentions).find((mention) => mention.text === 'she')!.confidence!;
      assert.ok(await confidence('Ann thanked Tom, and then she left.') > await confidence('Ann talked to the woman about Susan, and then she left.'));
    });
  });
}
