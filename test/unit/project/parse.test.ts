import assert from 'node:assert/strict';
import { parseProject } from '../../../server/src/project/parse';
import { KNOWN_SETS, parsePronouns, writePronouns } from '../../../server/src/project/pronoun-sets';

suite('Reading antecedent.json', () => {
  const faults: [string, string, RegExp, string][] = [
    ['broken JSON', '{ "version": 1 "files": {} }', /not JSON: comma expected/, '"files"'],
    ['a list', '[]', /must be an object/, '[]'],
    ['no version', '{}', /version: It is missing/, '{'],
    ['a newer version, whatever else it holds', '{ "version": 2, "files": 3 }', /version 2.*newer release/, '2'],
    ['a value of the wrong type', '{ "version": 1, "characters": [{ "name": 7 }] }', /characters\.0\.name.*string/, '7'],
    ['unknown pronouns', '{ "version": 1, "characters": [{ "name": "Al", "pronouns": "zo" }] }', /all five forms/, '"zo"'],
    ['a quote without brackets', '{ "version": 1, "files": { "a": { "corrections": [{ "mention": "x", "refersTo": null }] } } }', /brackets/, '"x"'],
    ['a key that stands twice', '{ "version": 1, "files": { "a": {}, "a": {} } }', /"a" twice/, '"a"'],
  ];
  for (const [title, text, message, place] of faults) {
    test(`it names the cause and the place of ${title}`, () => {
      const { fault, project } = parseProject(text);
      assert.match(fault!.message, message);
      assert.equal(text.slice(fault!.start, fault!.end), place);
      assert.deepEqual(project, { version: 1 });
    });
  }

  test('pronouns are understood by two forms, as several sets, or by all five forms', () => {
    const reflexives = (written: string) => parsePronouns(written).map(({ reflexive }) => reflexive);
    assert.deepEqual(reflexives('She/Her/Hers'), ['herself']);
    assert.deepEqual(reflexives('he / they'), ['himself', 'themselves']);
    assert.deepEqual(reflexives('ze/zir'), ['zirself']);
    assert.deepEqual(reflexives('xe/xir/xir/xirs/xirself'), ['xirself']);
    assert.deepEqual(reflexives('ne/nem'), []);
    for (const set of KNOWN_SETS) assert.deepEqual(parsePronouns(writePronouns(set)), [set]);
  });
});
