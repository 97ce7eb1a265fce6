import assert from 'node:assert/strict';
import { checkChains, entityOf } from './chained';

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

  test('nothing joins an "it" that refers to nothing', () => {
    return checkChains('It was Maria who called.', { It: { expletive: true }, Maria: 'It' }, ['It', 'Maria']);
  });

  test('an unnamed person may turn out to have a name', () => {
    return checkChains('A stranger came in. Mr. Darcy bowed.', { 'Mr. Darcy': 'A stranger' }, ['A stranger = Mr. Darcy']);
  });

  test('an engine may link an acronym to its organization', () => {
    const text = 'She works for the Red Cross. The ICRC published a report.';
    return checkChains(text, { 'The ICRC': 'the Red Cross' }, ['the Red Cross = The ICRC']);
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

  test('a name that reads as a thing is a person\'s if it is "he" or "she"', async () => {
    const script = { She: 'June', her: 'She' };
    assert.equal((await entityOf('We waited for June. She wore her coat.', script, 'She')).class, 'PER');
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
