import assert from 'node:assert/strict';
import { type Amendment, forgetCharacter, joinNames, replaceCorrections } from '../../../server/src/project/amendments';
import { withChanges } from '../../../server/src/project/changes';
import { followCharacter, followEdits, followRename } from '../../../server/src/project/follow';
import type { Project } from '../../../server/src/project/format';
import { parseProject } from '../../../server/src/project/parse';
import { unmark } from '../check';

function amend(text: string, amendment: Amendment): string {
  return withChanges(text, amendment(parseProject(text).project));
}

function amended(fields: object, amendment: Amendment): Project {
  return JSON.parse(amend(JSON.stringify({ version: 1, ...fields }), amendment));
}

suite('Changing antecedent.json', () => {
  const [first, second] = [{ mention: 'a [b] c', refersTo: 'Ann' }, { mention: 'd [e] f', refersTo: null }];
  const OLD = { path: 'old', glob: 'old' };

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
    const { text, spans: [name, clause] } = unmark('[Will] met Tom, and [he waved] to a boy. Far away from there it rained.');
    const corrections = [{ mention: 'Will met Tom, and [he] waved', refersTo: 'he waved to [a boy]' }, { mention: 'there [it] rained', refersTo: null }];
    const edits = [{ ...clause, text: 'they wave' }, { ...name, text: 'James' }];
    const { files } = amended({ files: { a: { corrections } } }, (project) => followEdits(project, 'a', text, edits));
    assert.deepEqual(files!.a.corrections, [
      { mention: 'James met Tom, and [they wave] to a boy. Far', refersTo: 'and they wave to [a boy]. Far away from there' }, corrections[1],
    ]);
  });

  test('a renamed character is renamed in every field, but not in a file that keeps the old name, and no namesake is', () => {
    const fields = (name: string) => ({
      characters: [{ name: `${name} Turner`, aliases: [name] }, { name: 'Will Grey' }],
      files: {
        a: { narrator: name, corrections: [{ ...first, refersTo: `${name} Turner` }, { ...second, refersTo: 'Will Grey' }] },
        b: { narrator: 'Will', corrections: [{ ...first, refersTo: 'Will Turner' }] },
      },
    });
    const change = { names: ['Will Turner'], rename: (name: string) => name.replace('Will', 'James') };
    assert.deepEqual(amended(fields('Will'), (project) => followCharacter(project, change, ['a'])), { version: 1, ...fields('James') });
  });

  test('entries follow a renamed folder, and one that was left behind is kept', () => {
    const files = { 'old/a': { note: 1 }, 'older/a': {}, 'old/b': { corrections: [first] }, 'new/b': { corrections: [second] } };
    assert.deepEqual(amended({ manuscript: ['old/*'], files }, (project) => followRename(project, OLD, { path: 'new', glob: 'new' })), {
      version: 1, manuscript: ['new/*'], files: { 'new/a': { note: 1 }, 'older/a': {}, 'new/b': { corrections: [second, first] } },
    });
  });

  test('the globs of the manuscript and of the checks follow a renamed folder, whatever its name', () => {
    const fields = (glob: string) => ({
      manuscript: [`./${glob}/*`, `!${glob}/b`, 'older/*'],
      checks: { ignore: [`${glob}/notes`], presets: { [glob]: 'fiction', '**/c': 'off' } },
    });
    const to = { path: '[new]', glob: '\\[new\\]' };
    const renamed = amended(fields('old'), (project) => followRename(project, OLD, to));
    assert.equal(JSON.stringify(renamed), JSON.stringify({ version: 1, ...fields(to.glob) }));
    assert.deepEqual(amended(renamed, (project) => followRename(project, to, OLD)), { version: 1, ...fields('old') });
  });
});
