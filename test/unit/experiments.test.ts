import assert from 'node:assert/strict';
import type { SemanticClass } from '../../server/src/classes/types';
import { pairOf } from '../../server/src/engines/maxent/features';
import { Neighbourhood } from '../../server/src/engines/neighbourhood';
import { stringMatch } from '../../server/src/engines/pair-features';
import { loadWordNet } from '../../server/src/host/language-models';
import { align, type AlignedDocument, mentionsIn } from '../../server/training/aligned';
import type { GoldEntity } from '../../server/training/corpora/document';
import { claimsTable, verdictOn } from '../../server/training/experiments/claims';
import { bootstrap, share } from '../../server/training/experiments/figure';
import { withGoldMentions } from '../../server/training/experiments/hybrid/gold-mentions';
import { agreesInEverything, baselineEngine, SOON_ATTRIBUTES } from '../../server/training/experiments/hybrid/soon';
import { keyOf } from '../../server/training/experiments/key';
import { anaphorAccuracy, pronounCounts } from '../../server/training/experiments/measures';
import { FEATURES_OF_ROW } from '../../server/training/experiments/semantic-class/coreference-table';
import { similarity, WORDNET_SETS } from '../../server/training/experiments/semantic-class/wordnet-sets';
import { classAgreement, headClassAgreement } from '../../server/training/experiments/soon-classes';
import { systemOf } from '../../server/training/experiments/system';
import { tablesOf } from '../../server/training/experiments/tables';
import { marked, passagesOf } from './marked';

/** A gold document in which `[words]3` is a mention of entity 3. Entity 0 is a person. */
function documentOf(annotated: string, scope: 'ace' | 'all' = 'all'): AlignedDocument {
  const entities: GoldEntity[] = [];
  const starts: number[] = [];
  let text = '';
  for (const part of annotated.split(/(\[|\]\d)/)) {
    if (part === '[') {
      starts.push(text.length);
    } else if (part.startsWith(']')) {
      const classes: SemanticClass[] = [part === ']0' ? 'PER' : 'OTHER'];
      (entities[Number(part[1])] ??= { mentions: [], classes }).mentions.push({ start: starts.pop()!, end: text.length, proper: false });
    } else {
      text += part;
    }
  }
  return align({ id: 'GUM_news_sample', scope, text, entities });
}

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

suite('The bootstrap', () => {
  const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const coins = Array.from({ length: 100 }, (_, i) => i % 2);

  test('a share pools its documents\' counts, and counts one that is drawn twice twice', () => {
    const [short, long] = [{ part: 1, whole: 1 }, { part: 0, whole: 8 }];
    assert.equal(share((document: typeof short) => document)([short, short, long]), 20);
  });

  test('the interval for a hundred fair coins is about 40% to 60%', () => {
    const { value, low, high } = bootstrap(mean, coins);
    assert.equal(value, 0.5);
    assert.ok(Math.abs(low - 0.4) < 0.015 && Math.abs(high - 0.6) < 0.015, `${low} to ${high}`);
  });

  test('it draws the same documents each time', () => {
    const values = coins.map((_, i) => Math.sqrt(i));
    assert.deepEqual(bootstrap(mean, values), bootstrap(mean, values));
  });

  test('a claim holds only if its whole interval is above zero', () => {
    const verdicts = [[1, 3], [0, 3], [-3, 0], [-3, -1]].map(([low, high]) => verdictOn({ value: (low + high) / 2, low, high }));
    assert.deepEqual(verdicts, ['holds', 'not shown', 'not shown', 'reversed']);
  });

  test('two systems are scored on the same draws, so what they share cancels out', () => {
    const documents = (['ace', 'all'] as const).flatMap((scope) => ['Ann left.', 'The old captain left.'].map((text) => documentOf(text, scope)));
    const length = (sample: readonly AlignedDocument[]) => mean(sample.map(({ gold }) => gold.text.length));
    const claim = { says: 'More', higher: { ours: (sample: readonly AlignedDocument[]) => length(sample) + 1, paper: 3 }, lower: { ours: length, paper: 5 }, documents };
    assert.equal(claimsTable([claim]).split('\n')[2], '| More | −2.0 | +1.0 [+1.0, +1.0] holds | +1.0 [+1.0, +1.0] holds |');
  });
});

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

suite('The baselines', () => {
  const agreements = (text: string) => {
    const [i, j] = marked(text).mentions;
    return [headClassAgreement(i, j), classAgreement(i, j)];
  };

  test('nouns agree in class if WordNet puts them in the same one', () => {
    assert.deepEqual(agreements('[The doctor] met [the lawyer].'), ['true', 'true']);
    assert.deepEqual(agreements('[The doctor] saw [the chair].'), ['false', 'false']);
    assert.deepEqual(agreements('[The doctor] had [an idea].'), ['unknown', 'unknown']);
  });

  test('only for the tree does a class agree with its parent, and a pronoun have one', () => {
    assert.deepEqual(agreements('[The doctor] met [the woman].'), ['false', 'true']);
    assert.deepEqual(agreements('[The doctor] said that [she] left.'), ['unknown', 'true']);
    assert.deepEqual(agreements('[The man] said that [she] left.'), ['unknown', 'false']);
  });

  test('SC_STRICT replaces SEMCLASS, and each later row adds one feature', () => {
    const names = Object.values(FEATURES_OF_ROW).map((features) => features.map(({ name }) => name).filter((name) => /^(SC_|SEMCLASS$)/.test(name)));
    const added = ['SC_STRICT', 'SC_COARSE', 'SC_RELAX1', 'SC_RELAX2'];
    assert.deepEqual(names, [['SEMCLASS'], ...added.map((_, row) => added.slice(0, row + 1))]);
  });

  test('Soon\'s tree has twelve attributes', () => {
    const pair = pairOf(new Neighbourhood(passagesOf('The woman left. She ran.')), 0, 1);
    assert.deepEqual(Object.fromEntries(SOON_ATTRIBUTES.map(({ name, values, of }) => [name, values?.[of(pair)] ?? of(pair)])), {
      DISTANCE: 1, STRING_MATCH: 'false', ALIAS: 'false', I_PRONOUN: 'false', J_PRONOUN: 'true', J_DEF: 'false', J_DEM: 'false',
      PROPER_NAME: 'false', APPOSITIVE: 'false', NUMBER: 'true', GENDER: 'true', SEMCLASS: 'true',
    });
    assert.ok(agreesInEverything(pair));
  });
});

suite('The experiments', () => {
  const story = '[The woman]0 bought [a lamp]1. [She]0 lit [the lamp]1. [It]1 pleased [the woman]0.';
  const documents = [documentOf(story, 'ace'), documentOf(story)];
  const progress = console.error;
  suiteSetup(() => console.error = () => undefined);
  suiteTeardown(() => console.error = progress);

  test('every table has a heading, and as many cells in each row as in its header', () => {
    for (const [name, blocksOf] of Object.entries(tablesOf(() => documents))) {
      const [heading, ...blocks] = blocksOf();
      assert.match(heading, /^### /, name);
      for (const block of blocks.filter((text) => text.startsWith('|'))) {
        assert.equal(new Set(block.split('\n').map((row) => row.split('|').length)).size, 1, block);
        assert.doesNotMatch(block, /NaN|undefined/);
      }
    }
  });

  test('a table that is asked for alone is as it is among the others', () => {
    const tables = tablesOf(() => documents);
    tables['class-4']();
    assert.deepEqual(tables['class-5'](), tablesOf(() => documents)['class-5']());
  });
});
