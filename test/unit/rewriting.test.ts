import assert from 'node:assert/strict';
import { Analysis } from '../../server/src/analysis/analysis';
import { occurrenceAt } from '../../server/src/analysis/chains';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import type { EngineName } from '../../server/src/engines/names';
import { joinCharacters } from '../../server/src/features/manuscript/characters';
import { changePronouns } from '../../server/src/features/rewriting/change-pronouns';
import { editsFor } from '../../server/src/features/rewriting/pronoun-edits';
import { type Proposal, Refusal } from '../../server/src/features/rewriting/proposal';
import { renameCharacter } from '../../server/src/features/rewriting/rename';
import { nameAt } from '../../server/src/features/rewriting/written-name';
import { resolverFor } from '../../server/src/host/models';
import { parsePronouns } from '../../server/src/project/pronoun-sets';
import { rewrite, unmapped } from '../../server/src/text/rewrite';

/** Markdown files, the first with `^` for the cursor. */
async function read(...marked: string[]) {
  const files = await Promise.all(marked.map(async (source, index) => {
    const text = source.replace('^', '');
    const reading = new Analysis(resolverFor('fast')).update(text, 'markdown').final;
    return { name: `${index}.md`, text, format: 'markdown' as const, chains: await reading.whole(NO_PAUSE), parsed: reading.parsed };
  }));
  return { manuscript: await joinCharacters(files, [], NO_PAUSE), files, cursor: marked[0].indexOf('^') };
}

/** The text after all the edits, with the unticked ones in braces. */
function shown(text: string, proposals: Pick<Proposal, 'start' | 'end' | 'text' | 'doubt'>[] = []): string {
  return rewrite(unmapped(text), proposals.map((edit) => (edit.doubt ? { ...edit, text: `{${edit.text}}` } : edit))).text;
}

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

suite('Rewording for other pronouns', () => {
  const CASES: [from: string, to: string, text: string, expected: string][] = [
    ['she', 'he', 'Tom gave her the book, and she hid her face.', 'Tom gave him the book, and he hid his face.'],
    ['she', 'he', 'The hat was hers, and she blamed herself. Tom looked at her.', 'The hat was his, and he blamed himself. Tom looked at him.'],
    ['she', 'he', 'Tom had danced with her twice, and left.', 'Tom had danced with him twice, and left.'],
    ['she', 'he', 'Tom held her back.', 'Tom held {him} back.'],
    ['she', 'he', '"SHE did it. Her own _hand_ did it, not _her_."', '"HE did it. His own _hand_ did it, not _him_."'],
    ['he', 'she', 'His hat was his. A friend of his came with his "wife".', 'Her hat was hers. A friend of {hers} came with her "wife".'],
    ['he', 'she', 'Each may do as he or she likes.', 'Each may do as {she} or she likes.'],
    ['she', 'they', 'She walks and sings.', 'They walk and sing.'],
    ['she', 'they', 'She takes her coat and leaves.', '{They take} their coat and {leave}.'],
    ['she', 'they', 'She took her coat, and was gone.', 'They took their coat, and were gone.'],
    ['she', 'they', 'Ann did all she could, and was glad.', 'Ann did all {they could, and were} glad.'],
    ['she', 'they', 'She tries, watches, lies and goes.', '{They try, watch, lie and go}.'],
    ['she', 'they', 'She walks and sings, doesn\'t she?', 'They walk and sing, don\'t they?'],
    ['she', 'they', 'She sings and Tom dances.', 'They sing and Tom dances.'],
    ['she', 'they', 'She likes cats and dogs.', 'They like cats and dogs.'],
    ['she', 'they', 'She came in and was greeted.', 'They came in and were greeted.'],
    ['she', 'they', 'She’s gone. She\'s tired. She\'s taken the car. She\'s a doctor. SHE\'S HERE.', 'They’ve gone. They\'re tired. They\'ve taken the car. They\'re a doctor. THEY\'RE HERE.'],
    ['she', 'they', 'She\'s beaten.', '{They\'ve} beaten.'],
    ['she', 'they', 'She doesn\'t know, does she? Isn\'t she here? Where\'s she going?', 'They don\'t know, do they? Aren\'t they here? Where are they going?'],
    ['she', 'they', '"No," says she. Has she finished?', '"No," say they. Have they finished?'],
    ['she', 'they', '_She_ never\nwas late, and she\'ll come. She can sing.', '_They_ never\nwere late, and they\'ll come. They can sing.'],
    ['she', 'they', 'She, however, was late. It is she who knows.', 'They, however, were late. It is they who know.'],
    ['she', 'they', 'She and Tom are here.', 'They and Tom are here.'],
    ['they', 'she', 'They walk and sing. They don\'t know. They\'re here. Were they late?', 'She walks and sings. She doesn\'t know. She\'s here. Was she late?'],
    ['they', 'he', 'They can walk and sing. Do they have it? They carry their bag themselves.', 'He can walk and sing. Does he have it? He carries his bag himself.'],
    ['they', 'he', 'They and Tom are here. If they were rich, they would go.', 'He and Tom are here. If he were rich, he would go.'],
    ['she', 'xe/xem', 'She walks to her house, and Tom follows her.', 'Xe walks to xyr house, and Tom follows xem.'],
  ];
  for (const [from, to, text, expected] of CASES) {
    test(`${JSON.stringify(text)} becomes ${JSON.stringify(expected)}`, async () => {
      const { files: [{ chains }] } = await read(text);
      const edits = chains.occurrences.filter(({ mention }) => mention.pronoun?.family === from).flatMap((pronoun) => {
        const { value, sure } = editsFor(pronoun, text, parsePronouns(from)[0], parsePronouns(to)[0]);
        return value.map((edit) => ({ ...edit, doubt: sure ? undefined : 'grammar' }));
      });
      assert.equal(shown(text, edits.sort((a, b) => a.start - b.start)), expected);
    });
  }
});

suite('Changing a character\'s pronouns', () => {
  async function change(engine: EngineName, ...marked: string[]) {
    const { manuscript, files, cursor } = await read(...marked);
    const character = manuscript.characterOf.get(occurrenceAt(files[0].chains, cursor)!)!;
    const [from, [to]] = [parsePronouns('she'), parsePronouns('they')];
    const proposals = await changePronouns(manuscript, { character, from, to, engineOf: () => engine }, NO_PAUSE);
    return { texts: files.map((file) => shown(file.text, proposals.get(file))), proposals: [...proposals.values()].flat() };
  }

  test('a pronoun and its verb are one edit, which an engine with no measured links leaves unticked', async () => {
    assert.deepEqual((await change('fast', '^Maria meets Tom. She walks and sings. He listens.')).texts, ['Maria meets Tom. {They walk and sing}. He listens.']);
  });

  test('ticks a confident link to a name, but only by the engine that was measured, and with no rival in between', async () => {
    const { manuscript, files: [file] } = await read('Maria shut her book. Maria told the girl that she was tired.');
    const { occurrences } = file.chains;
    const pronouns = occurrences.filter(({ mention }) => mention.pronoun);
    const character = manuscript.characterOf.get(occurrences[0])!;
    assert.ok(pronouns.every((pronoun) => manuscript.characterOf.get(pronoun) === character));
    // A calibration by which every link is certain.
    const calibration = [9, ...Array(99).fill(0)];
    for (const pronoun of pronouns) pronoun.link = { ...pronoun.link, odds: { ...pronoun.link.odds!, calibration } };
    const ticked = async (engine: EngineName) => {
      const [from, [to]] = [parsePronouns('she'), parsePronouns('xe')];
      const proposals = await changePronouns(manuscript, { character, from, to, engineOf: () => engine }, NO_PAUSE);
      return proposals.get(file)!.map(({ doubt }) => !doubt?.includes('Maria'));
    };
    assert.deepEqual(await ticked('accurate'), [true, false]);
    assert.deepEqual(await ticked('fast'), [false, false]);
  });

  test('offers what the engine takes for someone else, and says so', async () => {
    const { proposals } = await change('fast', '^Maria left. Then Ann sat down. Ann took off her hat.');
    assert.deepEqual(proposals.map(({ doubt }) => doubt), ['taken for Ann']);
  });

  test('spans the manuscript, but for the pronouns of others in files without the character', async () => {
    const { texts } = await change('fast', '^Maria shut her book.', 'Ann shut her book.', 'She left.', 'Maria said she was late.');
    assert.deepEqual(texts, ['Maria shut {their} book.', 'Ann shut her book.', '{They} left.', 'Maria said {they were} late.']);
  });
});
