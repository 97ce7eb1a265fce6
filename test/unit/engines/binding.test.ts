import assert from 'node:assert/strict';
import { mayBind, syntaxForbids } from '../../../server/src/engines/binding';
import { marked } from '../marked';

/** Each text marks a pronoun and a candidate; where both are pronouns, the candidate comes first. */
function check(rule: typeof mayBind, expected: boolean, ...texts: string[]): void {
  for (const text of texts) {
    const { mentions: [first, second], sentence } = marked(text);
    assert.equal(second.pronoun ? rule(second, first, sentence) : rule(first, second, sentence), expected, text);
  }
}

const forbidden = (...texts: string[]): void => check(syntaxForbids, true, ...texts);
const allowed = (...texts: string[]): void => check(syntaxForbids, false, ...texts);
const bound = (...texts: string[]): void => check(mayBind, true, ...texts);
const unbound = (...texts: string[]): void => check(mayBind, false, ...texts);

suite('The syntactic filter', () => {
  test('two arguments of one head are apart', () => {
    forbidden('[Mary] likes [her].', '[She] thanked [Mary].', '[He] is [a doctor].');
    allowed('[Mary] said that Tom liked [her].', '[Mary] likes [her] sister.');
  });

  test('an understood subject is an argument too', () => {
    forbidden('[Mary] wanted to help [her].', '[Mary] came in and kissed [her].', 'We told [Mary] to help [her].');
    allowed('[Mary] told Tom to help [her].');
  });

  test('an argument is apart from the object of a preposition on its head', () => {
    forbidden('[Mary] spoke about [her].', '[Mary] was proud of [her].');
    allowed('[Mary] spoke about [her] work.');
  });

  test('a pronoun is apart from a later phrase under its head', () => {
    forbidden('[He] thinks that [Tom] left.');
    allowed('When [he] woke up, [Tom] left.', '[He] smiled, and then [Tom] left.');
  });

  test('the determiner of a noun is apart from a pronoun in its complement', () => {
    forbidden('We saw [his] portrait of [him].');
  });

  test('a possessive is apart from the phrases inside its own', () => {
    forbidden('We saw [his] portrait of [Tom].');
    allowed('[His] mother loves [Tom].');
  });
});

suite('Reflexives and reciprocals', () => {
  test('a fellow argument binds only from a higher role', () => {
    bound('[Mary] hurt [herself].', '[They] love [each other].', '[Mary] tried to calm [herself].');
    unbound('[Herself] pleased [Mary].', '[Mary] said that Jane hurt [herself].');
  });

  test('an argument binds the object of a preposition on its head', () => {
    bound('[Mary] spoke about [herself].');
  });

  test('the determiner of a noun binds into its complement', () => {
    bound('We saw [his] portrait of [himself].');
  });

  test('an argument binds into a fellow argument that has no possessor', () => {
    bound('[Mary] saw a picture of [herself].');
    unbound('[Mary] saw my picture of [herself].');
  });

  test('an argument binds the determiner of a fellow argument', () => {
    bound('[They] admired [each other]\'s work.');
  });
});
