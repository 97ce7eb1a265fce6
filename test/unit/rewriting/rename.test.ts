import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { Refusal } from '../../../server/src/features/rewriting/proposal';
import { renameCharacter } from '../../../server/src/features/rewriting/rename';
import { nameAt } from '../../../server/src/features/rewriting/written-name';
import { read, shown } from './manuscript';

async function rename(typed: string, ...marked: string[]) {
  const { manuscript, files, cursor } = await read(...marked);
  const name = await nameAt(files[0].parsed, cursor, NO_PAUSE);
  assert.ok(name, `no name at the cursor in: ${marked[0]}`);
  const { proposals, warning } = await renameCharacter(manuscript, files[0], name, typed, NO_PAUSE);
  return { texts: files.map((file) => shown(file.text, proposals.get(file))), proposals: [...proposals.values()].flat(), warning };
}

suite('Renaming a character', () => {
  const WILL = '^Will Turner came in. ';
  const JAMES = 'James Turner came in. ';
  const CASES: [title: string, text: string, typed: string, expected: string][] = [
    ['changes the given name alone and as a possessive', `${WILL}Will laughed. Ann took Will's hat, and thanked Will.`, 'James Turner',
      `${JAMES}James laughed. Ann took James's hat, and thanked James.`],
    ['leaves the part that stays, and the same letters as other words', `${WILL}Mr. Turner will not read the will. "Will you come?" asked William.`, 'James Turner',
      `${JAMES}Mr. Turner will not read the will. "Will you come?" asked William.`],
    ['leaves a verb that opens a sentence', '^Mark Hale came in. "Mark my words," said Mark.', 'Tom Hale', 'Tom Hale came in. "Mark my words," said Tom.'],
    ['changes a surname after a title', `${WILL}Mr. Turner sat down.`, 'Will Smith', 'Will Smith came in. Mr. Smith sat down.'],
    ['keeps capitals', `${WILL}The note was signed WILL TURNER.`, 'James Turner', `${JAMES}The note was signed JAMES TURNER.`],
    ['started from capitals, keeps small letters elsewhere', 'Ann met ^TOM HALE. Then Tom Hale left.', 'JOE HALE', 'Ann met JOE HALE. Then Joe Hale left.'],
    ['keeps line breaks and markup inside a name', `${WILL}She saw Will\r\nTurner, *Will* Turner and **W**ill Turner.\n\n> Then Will\n> Turner left.`, 'James Smith',
      'James Smith came in. She saw James\r\nSmith, *James* Smith and **J**ames Smith.\n\n> Then James\n> Smith left.'],
    ['leaves code and link targets', `${WILL}See [Will Turner](Will.md) and \`Will\`.\n\n    Will`, 'James Turner', `${JAMES}See [James Turner](Will.md) and \`Will\`.\n\n    Will`],
    ['mends "a" and "an"', 'Anne ^Elliot came in. She was an Elliot.', 'Anne Smith', 'Anne Smith came in. She was a Smith.'],
    ['mends a bare apostrophe', '^James Hale came in. Ann took James’ hat.', 'Tom Hale', 'Tom Hale came in. Ann took Tom’s hat.'],
    ['leaves a closing quotation mark', '^James Hale came in. \'Sit down, James\' was all she said.', 'Tom Hale', 'Tom Hale came in. \'Sit down, Tom\' was all she said.'],
    ['takes apostrophes and hyphens as they are', '^Mary-Jane O’Brien came in. Ann thanked Mrs. O\'Brien and Mary-Jane.', 'Sue K. D’Arcy',
      'Sue K. D’Arcy came in. Ann thanked Mrs. D’Arcy and Sue.'],
    ['changes a given name that a tagger takes for a verb', `${WILL}Will, come here! Ann looked for Will. Will could not hide.`, 'James Turner',
      `${JAMES}James, come here! Ann looked for James. James could not hide.`],
    ['started from a given name that reads as a thing, takes its full name along', 'Hope Carter came in. Ann looked for ^Hope.', 'Joy',
      'Joy Carter came in. Ann looked for Joy.'],
    ['finds decomposed accents', '^Renée Hale came in. Then Rene\u0301e left.', 'Ann Hale', 'Ann Hale came in. Then Ann left.'],
    ['from one part, changes that part', 'Will Turner came in. Ann thanked ^Will.', 'James', `${JAMES}Ann thanked James.`],
    ['from one part, does not double the other', 'Will Turner came in. Ann thanked ^Will.', 'James Turner', `${JAMES}Ann thanked James.`],
    ['adds a middle name to the whole name only', `${WILL}Ann thanked Will.`, 'Will Henry Turner', 'Will Henry Turner came in. Ann thanked Will.'],
    ['drops a middle name', '^Tom Henry Hale came in. Ann thanked Tom.', 'Joe Hale', 'Joe Hale came in. Ann thanked Joe.'],
    ['drops a surname from the whole name only', '^Tom Hale came in. Mr. Hale sat down.', 'Joe', 'Joe came in. Mr. Hale sat down.'],
    ['takes a particle with its surname', 'Lady ^Catherine de Bourgh came in. Miss de Bourgh sat.', 'Catherine Grey', 'Lady Catherine Grey came in. Miss {Grey} sat.'],
    ['leaves nicknames', '^Elizabeth Bennet came in. "Sit down, Lizzy."', 'Mary Bennet', 'Mary Bennet came in. "Sit down, Lizzy."'],
    ['does not tick the family', 'Mr. ^Bennet came in. The Bennets dined. Mr. and Mrs. Bennet left.', 'Jones', 'Mr. Jones came in. The {Joneses} dined. Mr. and Mrs. {Jones} left.'],
    ['does not tick a name that two people bear', '^Jane Bennet met Mary Bennet. Miss Bennet smiled.', 'Jane Grey', 'Jane Grey met Mary {Grey}. Miss {Grey} smiled.'],
    ['does not tick what a sister may be called', '^Elizabeth Bennet came in. Mr. Bennet sat. Miss Bennet smiled.', 'Elizabeth Grey',
      'Elizabeth Grey came in. Mr. {Grey} sat. Miss {Grey} smiled.'],
    ['does not tick a month or a thing', '^May Hale came in. She was born in May.', 'Ann Hale', 'Ann Hale came in. She was born in {Ann}.'],
    ['does not tick front matter', `---\ntitle: Will Turner\n---\n\n${WILL}`, 'James Turner', `---\ntitle: {James Turner}\n---\n\n${JAMES}`],
    ['does not tick a heading that a link points to', `# Will Turner returns\n\n# Will Turner leaves\n\n${WILL}See [above](#will-turner-returns).`, 'James Turner',
      `# {James Turner} returns\n\n# James Turner leaves\n\n${JAMES}See [above](#will-turner-returns).`],
    ['does not tick the label of a link', `${WILL}Ann met [Will Turner] and [[Will Turner]].\n\n[will turner]: a.md`, 'James Turner',
      `${JAMES}Ann met [{James Turner}] and [[{James Turner}]].\n\n[will turner]: a.md`],
  ];
  for (const [title, text, typed, expected] of CASES) {
    test(title, async () => assert.deepEqual((await rename(typed, text)).texts, [expected]));
  }

  test('spans files, and heeds their links to one another', async () => {
    const { texts } = await rename('Joe Hale', '^Tom Hale read [on](1.md#tom-hale).', '# Tom Hale\n\nAnn thanked Tom.');
    assert.deepEqual(texts, ['Joe Hale read [on](1.md#tom-hale).', '# {Joe Hale}\n\nAnn thanked Joe.']);
  });

  test('labels each edit with its spelling', async () => {
    const { proposals } = await rename('Joe Grey', '^Tom Hale came in. Mr. Hale sat. Ann thanked Tom.');
    assert.deepEqual(proposals.map(({ change }) => change), ['Tom Hale → Joe Grey', 'Mr. Hale → Mr. Grey', 'Tom → Joe']);
  });

  test('warns of a name that is in use, and of no other', async () => {
    assert.equal((await rename('James Hale', '^Tom Hale met James Grey.')).warning, 'The name “James” is in use already, for James Grey.');
    assert.equal((await rename('Joe Hale', '^Tom Hale met Ann Hale.')).warning, undefined);
  });

  for (const typed of ['', 'Tom Hale', '*Joe*', 'Mr. Joe Hale']) {
    test(`refuses "${typed}" for Tom Hale`, () => assert.rejects(rename(typed, '^Tom Hale came in.'), Refusal));
  }

  for (const text of ['# ^Tom Hale returns', 'See [him](^Tom.md).', 'See [^Tom Hale].\n\n[Tom Hale]: a.md', 'Tom said ^he would.', 'Call `^Tom` now.']) {
    test(`finds no name to rename in ${JSON.stringify(text)}`, async () => {
      const { files: [{ parsed }], cursor } = await read(text);
      assert.equal(await nameAt(parsed, cursor, NO_PAUSE), undefined);
    });
  }
});
