import { checkChains } from './chained';

/** Checks how names fall into chains when no engine links them. */
function checkNames(...expected: string[]) {
  const text = expected.flatMap((chain) => chain.split(' = ')).map((name) => `At noon, ${name} smiled and said nothing.`).join(' ');
  return checkChains(text, {}, expected);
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
    await checkChains('Hope Carter came in. Ann looked for Hope.', {}, ['Hope Carter = Hope']);
    await checkChains('May Welland was born in May.', {}, ['May Welland', 'May']);
  });

  test('a nickname with another surname is another person', () => checkNames('John Brown = John', 'Jack Smith = Jack'));

  test('a nickname that stands beside its long form is another person', () => {
    return checkChains('Lizzy waved at Elizabeth. Later Lizzy left.', {}, ['Lizzy = Lizzy', 'Elizabeth']);
  });

  test('a given name joins its full name whatever the counts say of its gender', () => checkNames('Dorian Weiss = Dorian'));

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
