import assert from 'node:assert/strict';
import { pairOf } from '../../../server/src/engines/maxent/features';
import { Neighbourhood } from '../../../server/src/engines/neighbourhood';
import { agreesInEverything, SOON_ATTRIBUTES } from '../../../server/training/experiments/hybrid/soon';
import { FEATURES_OF_ROW } from '../../../server/training/experiments/semantic-class/coreference-table';
import { classAgreement, headClassAgreement } from '../../../server/training/experiments/soon-classes';
import { marked, passagesOf } from '../marked';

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
