import assert from 'node:assert/strict';
import { resolveText } from '../../server/src/analysis/resolve';
import { type Script, scripted } from './scripted';

/** Checks how some phrases of a text fall into chains. Each expected chain is its phrases in order, with ` = ` between them. */
async function checkChains(text: string, script: Script, expected: string[]) {
  const phrases = new Set(expected.flatMap((chain) => chain.split(' = ')));
  const chains = (await resolveText(text, 'plaintext', scripted(script)))
    .map(({ mentions }) => mentions.map((mention) => mention.text).filter((phrase) => phrases.has(phrase)).join(' = '));
  assert.deepEqual(chains.filter(Boolean).sort(), expected.toSorted());
}

/** Checks how names fall into chains when no engine links them. */
function checkNames(...expected: string[]) {
  const text = expected.flatMap((chain) => chain.split(' = ')).map((name) => `At noon, ${name} smiled and said nothing.`).join(' ');
  return checkChains(text, {}, expected);
}

async function entityOf(text: string, script: Script, phrase: string) {
  const entities = await resolveText(text, 'plaintext', scripted(script));
  return entities.find(({ mentions }) => mentions.some((mention) => mention.text === phrase))!;
}

suite('names', () => {
  test('a given name and a titled full name join the full name', () => {
    return checkNames('Elizabeth Bennet = Elizabeth = Miss Elizabeth Bennet = Miss Elizabeth');
  });

  test('nicknames join the given name that they are short for', () => {
    return checkNames('Elizabeth Bennet = Lizzy = Eliza = Miss Eliza Bennet = Elizabeth');
  });

  test('a character who goes by her given name is not a namesake who turns up later', () => {
    return checkNames(Array(6).fill('Mary').join(' = '), 'Mary King');
  });

  test('a surname that reads as a thing may be linked to its bearer', () => {
    return checkChains('Joe Christmas came in. They feared Christmas.', { Christmas: 'Joe Christmas' }, ['Joe Christmas = Christmas']);
  });

  test('a given name that reads as a thing joins its full name, but a month does not', async () => {
    await checkChains('Will Turner came in. Ann called Will.', {}, ['Will Turner = Will']);
    await checkChains('May Welland was born in May.', {}, ['May Welland', 'May']);
  });

  test('a nickname with another surname is another person', () => checkNames('John Brown = John', 'Jack Smith = Jack'));

  test('a nickname that stands beside its long form is another person', () => {
    return checkChains('Lizzy waved at Elizabeth. Later Lizzy left.', {}, ['Lizzy = Lizzy', 'Elizabeth']);
  });

  test('a given name joins its full name whatever the counts say of its gender', () => checkNames('Dorian Weiss = Dorian'));

  test('the narrator takes a name that the narration never tells of', async () => {
    const text = '"Come in, Mr. Lockwood," said Tom. I went in.';
    assert.equal((await entityOf(text, { I: 'Mr. Lockwood' }, 'I')).name, 'Mr. Lockwood');
    assert.equal((await entityOf(text, { I: 'Tom' }, 'I')).name, 'Narrator');
  });

  test('the narrator takes the name that they give', async () => {
    for (const text of ['My name is Ann Lee. I keep bees.', 'I, Ann Lee, keep bees, and I sell honey.', 'Call me Ann Lee. I keep bees.']) {
      assert.equal((await entityOf(text, {}, 'I')).name, 'Ann Lee', text);
    }
    assert.equal((await entityOf('I am not Ann Lee.', {}, 'I')).name, 'Narrator');
  });

  test('the narrator takes the name that others keep calling them by, but not one that they call out', async () => {
    const calls = '"Come here, Peter."\n\n"Sit down, Peter."\n\n"Listen, Peter."';
    assert.equal((await entityOf(`I went in.\n\n${calls}`, {}, 'I')).name, 'Peter');
    assert.equal((await entityOf(`"Wait, Peter," I said.\n\n${calls}`, {}, 'I')).name, 'Narrator');
  });

  test('the narrator is what they say they are, and never someone they tell of', async () => {
    await checkChains('I am a teacher.', {}, ['I = a teacher']);
    await checkChains('The sergeant came in. I stood up.', { I: 'The sergeant' }, ['The sergeant', 'I']);
  });

  test('the members of a family stay apart', () => {
    return checkNames('Mr. Bennet', 'Mrs. Bennet', 'Miss Bennet', 'Jane Bennet', 'the Bennets');
  });

  test('a bare surname is the man rather than his sister', () => {
    return checkNames('Mr. Darcy = Darcy', 'Miss Darcy');
  });

  test('a bare surname is not a woman who goes by a title', () => {
    return checkNames('Mrs. Dalloway', 'Dalloway');
  });

  test('a titled surname joins the only full name that fits it', () => {
    return checkNames('John Smith = Mr. Smith', 'Mary Smith = Ms. Smith');
  });

  test('a titled surname joins neither of two full names that fit it', () => {
    return checkNames('John Smith', 'Peter Smith', 'Mr. Smith');
  });

  test('a woman who goes by her given name is not the Mrs. of her family', () => {
    return checkNames('Jane Bennet = Jane', 'Mrs. Bennet');
  });

  test('a wife is not her husband, though she bears his whole name', () => {
    return checkNames('Mr. John Dashwood = John Dashwood', 'Mrs. John Dashwood');
  });

  test('middle names and initials may be left out', () => {
    return checkNames('John Henry Baker = John Baker = John H. Baker');
  });

  test('a son is not his father, nor one king another', async () => {
    await checkNames('John Baker', 'John Baker Jr.');
    await checkNames('King Henry II', 'King Henry III');
  });

  test('a knight goes by his given name, and an officer does not', () => {
    return checkNames('William Lucas = Sir William', 'James Carter', 'Colonel James');
  });

  test('a lady is not a girl with the same given name', () => {
    return checkNames('Lady Catherine de Bourgh = Lady Catherine', 'Catherine', 'Miss de Bourgh');
  });

  test('a name that two people bear means the one who was named last', () => {
    return checkNames('John Smith = Smith', 'Peter Smith = Smith');
  });

  test('a character keeps her given name when a namesake passes by', () => {
    const often = Array(8).fill('Jane').join(' = ');
    const text = ['Jane Bennet', ...often.split(' = '), 'Jane Smith', ...often.split(' = ')].map((name) => `Then ${name} smiled.`).join(' ');
    return checkChains(text, {}, [`Jane Bennet = ${often} = ${often}`, 'Jane Smith']);
  });

  test('a name that two people bear follows the engine', () => {
    return checkChains('John Smith met Peter Smith. Then Smith smiled.', { Smith: 'John Smith' }, ['John Smith = Smith', 'Peter Smith']);
  });

  test('a place is not the family that it is named for', () => {
    return checkChains('Mr. Lucas smiled. They live in Lucas County.', { 'Lucas County': 'Mr. Lucas' }, ['Mr. Lucas', 'Lucas County']);
  });
});

suite('chains', () => {
  test('a link between two named people is refused, and its reasons with it', async () => {
    const { mentions } = await entityOf('Mr. Darcy smiled. Miss Darcy left.', { 'Miss Darcy': 'Mr. Darcy' }, 'Miss Darcy');
    assert.deepEqual(mentions.map(({ text, reasons }) => [text, reasons]), [['Miss Darcy', undefined]]);
  });

  test('two people do not fuse through a pronoun', () => {
    return checkChains('Maria smiled, and she left. Then Susan came.', { she: 'Maria', Susan: 'she' }, ['Maria = she', 'Susan']);
  });

  test('two people do not fuse through a bare surname', () => {
    const script = { Bingley: 'Mr. Bingley', 'Miss Bingley': 'Bingley' };
    return checkChains('Mr. Bingley came. Bingley smiled. Miss Bingley left.', script, ['Mr. Bingley = Bingley', 'Miss Bingley']);
  });

  test('two places do not fuse through a pronoun', () => {
    return checkChains('She lives in Paris and likes it. He lives in London.', { it: 'Paris', London: 'it' }, ['Paris = it', 'London']);
  });

  test('two things of one kind do not fuse, though an engine links their names', () => {
    const text = 'We drove down Oxford Street. Then we drove down Regent Street.';
    return checkChains(text, { 'Regent Street': 'Oxford Street' }, ['Oxford Street', 'Regent Street']);
  });

  test('an unnamed person may turn out to have a name', () => {
    return checkChains('A stranger came in. Mr. Darcy bowed.', { 'Mr. Darcy': 'A stranger' }, ['A stranger = Mr. Darcy']);
  });

  test('an engine may link an acronym to its organization', () => {
    const text = 'She works for the Red Cross. The ICRC published a report.';
    return checkChains(text, { 'The ICRC': 'the Red Cross' }, ['the Red Cross = The ICRC']);
  });

  test('"I" outside quotations is the Narrator, and inside them is not', async () => {
    const { name, mentions } = await entityOf('I lost my hat. "Give me time," said Tom.', {}, 'I');
    assert.deepEqual([name, ...mentions.map((mention) => mention.text)], ['Narrator', 'I', 'my']);
  });

  test('a chain is named by its fullest proper name', async () => {
    assert.equal((await entityOf('Elizabeth came. Miss Elizabeth Bennet sat. Elizabeth Bennet left.', {}, 'Elizabeth')).name, 'Elizabeth Bennet');
    assert.equal((await entityOf('Darcy smiled. Darcy sat. We saw Mr. Darcy\'s horse.', {}, 'Darcy')).name, 'Mr. Darcy');
  });

  test('a name is taken without the words around it, and not from a signature in capitals', async () => {
    assert.equal((await entityOf('We saw poor Tom Baker. Tom smiled.', {}, 'Tom')).name, 'Tom Baker');
    assert.equal((await entityOf('Mr. Collins wrote. Then WILLIAM COLLINS signed.', {}, 'Mr. Collins')).name, 'Mr. Collins');
  });

  test('a name that is written once does not outrank one that is written all the time', async () => {
    assert.equal((await entityOf(`Tom Baker came. ${'Then Tom smiled. '.repeat(60)}`, {}, 'Tom')).name, 'Tom');
  });

  test('a chain without a name is named by its first phrase', async () => {
    const script = { he: 'the old captain', 'The man': 'he' };
    assert.equal((await entityOf('When he woke, the old captain sang. The man was glad.', script, 'he')).name, 'the old captain');
  });

  test('a chain takes the class of its phrases, however many pronouns it has', async () => {
    const script = { it: 'France', its: 'France' };
    assert.equal((await entityOf('She lives in France and loves it for its food and its wine.', script, 'it')).class, 'GPE');
  });

  test('the antecedent is the nearest earlier phrase, never a pronoun', async () => {
    const { mentions } = await entityOf('Maria sang. She hurt her foot.', { She: 'Maria', her: 'She' }, 'Maria');
    assert.deepEqual(mentions.map((mention) => mention.antecedent), [undefined, { start: 0, end: 5 }, { start: 0, end: 5 }]);
  });

  test('a pronoun before every phrase has the first later one', async () => {
    const { mentions } = await entityOf('When she left, Maria sang.', { she: 'Maria' }, 'Maria');
    assert.deepEqual(mentions.map((mention) => mention.antecedent), [{ start: 15, end: 20 }, undefined]);
  });
});
