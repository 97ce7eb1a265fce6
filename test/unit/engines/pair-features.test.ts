import assert from 'node:assert/strict';
import { Neighbourhood } from '../../../server/src/engines/neighbourhood';
import { alias, appositive, genderAgreement, numberAgreement, stringMatch } from '../../../server/src/engines/pair-features';
import type { Mention } from '../../../server/src/language/types';
import { marked, passagesOf } from '../marked';

function check<T>(feature: (a: Mention, b: Mention) => T, text: string, expected: T): void {
  const [a, b] = marked(text).mentions;
  assert.deepEqual([feature(a, b), feature(b, a)], [expected, expected], text);
}

suite('The pair features', () => {
  test('strings match apart from case, articles and demonstratives', () => {
    check(stringMatch, 'She bought [a red car]. [This red car] was fast.', true);
    check(stringMatch, 'She likes [dogs]. [The dogs] are hungry.', true);
    check(stringMatch, 'She bought [a red car]. [The car] was fast.', false);
    check(stringMatch, 'She sold [her car]. [His car] was fast.', false);
    check(stringMatch, '[This] is new. [That] is old.', false);
  });

  test('people with one last name are aliases', () => {
    check(alias, '[John Smith] arrived. [Mr. Smith] sat down.', true);
    check(alias, '[John Smith] arrived. [John Brown] sat down.', false);
  });

  test('an acronym is an alias, with or without small words and company suffixes', () => {
    check(alias, 'She joined [International Business Machines Corp] in May. [IBM] paid well.', true);
    check(alias, 'She joined [the World Health Organization] in May. [IBM] paid well.', false);
    check(alias, 'She left [the United States of America]. [The USA] was far away.', true);
  });

  test('agreement is unknown when either mention does not show it', () => {
    check(genderAgreement, '[Mary] said that [she] left.', 'true');
    check(genderAgreement, '[Mary] said that [he] left.', 'false');
    check(genderAgreement, '[Mary] said that [they] left.', 'unknown');
    check(numberAgreement, '[Mary] said that [they] left.', 'false');
    check(numberAgreement, '[Mary] said that [you] left.', 'unknown');
  });

  test('an appositive belongs to the phrase that it follows', () => {
    const neighbourhood = new Neighbourhood(passagesOf('Tom met Mary, the captain.'));
    assert.deepEqual([appositive(neighbourhood, 0, 2), appositive(neighbourhood, 1, 2)], [false, true]);
  });
});
