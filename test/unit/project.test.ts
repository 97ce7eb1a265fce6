import assert from 'node:assert/strict';
import fc from 'fast-check';
import { type Amendment, forgetCharacter, joinNames, replaceCorrections } from '../../server/src/project/amendments';
import { withChanges } from '../../server/src/project/changes';
import { followCharacter, followEdits, followRename } from '../../server/src/project/follow';
import type { Project } from '../../server/src/project/format';
import { parseProject } from '../../server/src/project/parse';
import { KNOWN_SETS, parsePronouns, writePronouns } from '../../server/src/project/pronoun-sets';
import { QuoteFinder } from '../../server/src/project/quote-finder';
import { findQuote, quoteAt } from '../../server/src/project/quotes';
import { unmark } from './check';

function amend(text: string, amendment: Amendment): string {
  return withChanges(text, amendment(parseProject(text).project));
}

function amended(fields: object, amendment: Amendment): Project {
  return JSON.parse(amend(JSON.stringify({ version: 1, ...fields }), amendment));
}

function quoteFor(marked: string): string {
  const { text, spans: [span] } = unmark(marked);
  return quoteAt(text, span);
}

function checkFound(quote: string, marked: string): void {
  const { text, spans } = unmark(marked);
  assert.deepEqual(findQuote(text, quote), spans);
}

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

suite('A quote', () => {
  test('has four words on each side, on one line and without other brackets', () => {
    assert.equal(quoteFor('One day \\[Maria\\] thanked\r\nTom when [she] left the old house for good.'), 'Maria) thanked Tom when [she] left the old house');
  });

  test('grows until it tells its place from another', () => {
    const again = 'came home late and she went up to bed.';
    assert.equal(quoteFor(`Ann ${again} Jo ${again.replace('she', '[she]')}`), 'up to bed. Jo came home late and [she] went up to bed');
  });

  test('survives other line breaks, punctuation, emphasis and decomposed accents', () => {
    checkFound('"Go," said Zoé, and [she] left', '“Go!” said *Zoe\u0301*\r\nand [she] left.');
  });

  test('fits whole words only', () => {
    checkFound('and [she] left', 'The band she left, and she lefthanded, and ashe left.');
  });

  test('fits each copy of its passage', () => {
    checkFound('Ann said [she] left', 'Ann said [she] left. Ann said [she] left.');
  });

  test('is found after any edits where a fresh search finds it', () => {
    const piece = fc.array(fc.constantFrom('a ', 'b ', 'a b ', 'a', '. ', '𝒜', '𝒞 '), { maxLength: 12 }).map((parts) => parts.join(''));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 5 });
    fc.assert(fc.property(fc.constantFrom('[a]', 'a [b] a', '[a b] a', 'b [𝒜]'), edits, (quote, changes) => {
      let finder = new QuoteFinder('');
      for (const [place, length, added] of changes) {
        const characters = [...finder.text];
        characters.splice(place % (characters.length + 1), length, added);
        finder = new QuoteFinder(characters.join(''), finder);
        assert.deepEqual(finder.find(quote), findQuote(finder.text, quote));
      }
    }));
  });

  test('finds the word that it was made for, in any text', () => {
    const parts = fc.array(fc.constantFrom('she', 'é', 'e\u0301', '𝒜', '[', ']', ' ', '\n', '😀', '’s', '. '), { maxLength: 40 });
    fc.assert(fc.property(parts, parts, (before, after) => {
      const start = before.join('').length + 1;
      const text = `${before.join('')} Ann ${after.join('')}`;
      assert.deepEqual(findQuote(text, quoteAt(text, { start, end: start + 3 })), [{ start, end: start + 3 }]);
    }));
  });
});

suite('Changing antecedent.json', () => {
  const [first, second] = [{ mention: 'a [b] c', refersTo: 'Ann' }, { mention: 'd [e] f', refersTo: null }];

  test('a new file gets a version', () => {
    assert.deepEqual(JSON.parse(amend('', replaceCorrections('a.md', [], [first]))), { version: 1, files: { 'a.md': { corrections: [first] } } });
  });

  test('unknown fields, tabs and line ends stay', () => {
    const start = '{\r\n\t"mine":   [1,2],\r\n\t"version": 1';
    const text = amend(`${start}\r\n}\r\n`, replaceCorrections('a.md', [], [first]));
    assert.ok(text.startsWith(`${start},\r\n\t"files": {\r\n\t\t"a.md"`), text);
  });

  test('a second correction of a mention takes the place of the first, and keeps its notes', () => {
    const { files } = amended({ files: { a: { corrections: [{ ...first, note: 'x' }] } } }, replaceCorrections('a', [first.mention], [second]));
    assert.deepEqual(files, { a: { corrections: [{ ...second, note: 'x' }] } });
  });

  test('any item can be taken out of a list on one line', () => {
    const characters = ['A', 'B', 'C'].map((name) => ({ name }));
    for (const { name } of characters) {
      assert.deepEqual(amended({ characters }, forgetCharacter(name)).characters, characters.filter((other) => other.name !== name));
    }
  });

  test('two listed characters who are one keep all their names and fields', () => {
    const characters = [{ name: 'Wren', aliases: ['W'], pronouns: 'they/them', age: 30 }, { name: 'Ann Lee' }];
    assert.deepEqual(amended({ characters }, joinNames('Ann Lee', 'W')).characters, [
      { name: 'Ann Lee', aliases: ['Wren', 'W'], pronouns: 'they/them', age: 30 },
    ]);
  });

  test('quotes follow edits to their words, and only those', () => {
    const text = 'Will met Tom, and he waved to a boy. Far away from there it rained.';
    const corrections = [{ mention: 'Will met Tom, and [he] waved', refersTo: 'he waved to [a boy]' }, { mention: 'there [it] rained', refersTo: null }];
    const edits = [{ start: 18, end: 26, newText: 'they wave' }, { start: 0, end: 4, newText: 'James' }];
    const { files } = amended({ files: { a: { corrections } } }, (project) => followEdits(project, 'a', text, edits));
    assert.deepEqual(files!.a.corrections, [
      { mention: 'James met Tom, and [they wave] to a boy. Far', refersTo: 'and they wave to [a boy]. Far away from there' }, corrections[1],
    ]);
  });

  test('a renamed character is renamed in every field, and no namesake is', () => {
    const fields = (name: string) => ({
      characters: [{ name: `${name} Turner`, aliases: [name] }, { name: 'Will Grey' }],
      files: { a: { narrator: name, corrections: [{ ...first, refersTo: `${name} Turner` }, { ...second, refersTo: 'Will Grey' }] } },
    });
    const change = { names: ['Will Turner'], rename: (name: string) => name.replace('Will', 'James') };
    assert.deepEqual(amended(fields('Will'), (project) => followCharacter(project, change)), { version: 1, ...fields('James') });
  });

  test('entries follow a renamed folder, and one that was left behind is kept', () => {
    const files = { 'old/a': { note: 1 }, 'older/a': {}, 'old/b': { corrections: [first] }, 'new/b': { corrections: [second] } };
    assert.deepEqual(amended({ manuscript: ['old/*'], files }, (project) => followRename(project, 'old', 'new')), {
      version: 1, manuscript: ['new/*'], files: { 'new/a': { note: 1 }, 'older/a': {}, 'new/b': { corrections: [second, first] } },
    });
  });
});
