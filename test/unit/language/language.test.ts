import assert from 'node:assert/strict';
import { loadLanguage, loadLexicons, loadWordNet } from '../../../server/src/host/language';
import type { Format } from '../../../server/src/text/block';
import { readBlocks } from '../../../server/src/text/blocks';
import { proseOf } from '../../../server/src/text/prose';
import { seededRandom } from '../../../server/training/random';

function parse(text: string, format: Format = 'plaintext') {
  const [block] = readBlocks(text, format);
  return loadLanguage().parse(block, proseOf(text, block));
}

/** `|` marks each boundary. */
function checkTokens(marked: string) {
  assert.deepEqual(parse(marked.replaceAll('|', '')).sentences.flat().map((token) => token.word), marked.split(/[| ]/));
}

function checkSentences(marked: string) {
  const text = marked.replaceAll('|', ' ');
  const sentences = parse(text).sentences.map((tokens) => text.slice(tokens[0].start, tokens.at(-1)!.end));
  assert.deepEqual(sentences, marked.split('|'));
}

/** The mention in brackets must be found, and have these properties. */
function checkMention(marked: string, expected = {}, format: Format = 'plaintext') {
  const text = marked.replace(/[[\]]/g, '');
  const { mentions } = parse(text, format);
  const mention = mentions.find(({ start, end }) => start === marked.indexOf('[') && end === marked.indexOf(']') - 1);
  assert.ok(mention, `found only: ${mentions.map((found) => found.text).join(' | ')}`);
  const actual: Record<string, unknown> = { ...mention, head: mention.head.word, core: text.slice(mention.core.start, mention.core.end) };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

suite('tokens', () => {
  test('contractions and possessives are split as in the treebanks', () => checkTokens('Ann|\'s dog did|n\'t bark|, and we can|not tell why|.'));
  test('numbers, addresses and file names stay whole', () => checkTokens('Mail 1,200.50 to ann@example.org or edit config.json at 10:30|.'));
  test('paths and versions stay whole', () => checkTokens('Put TLSv1.3 in /usr/lib|, ~/.config or ./build|.'));
  test('other slashes part words', () => checkTokens('It was /|very|/ good and|/|or kind|.'));
  test('abbreviations keep their full stop', () => checkTokens('Dr. Lee left the U.S. at 5 p.m. on Monday|.'));
  test('an apostrophe inside a name does not split it', () => checkTokens('O\'Brien came at six o\'clock|.'));
});

suite('sentences', () => {
  test('titles and initials end no sentence', () => checkSentences('Mr. J. R. Smith met Mrs. Long.|They talked.'));
  test('a hard-wrapped line ends no sentence', () => checkSentences('She wrote to\nMary at once.|Nobody came.'));
  test('an attribution stays with its quotation', () => checkSentences('"Are you ill?" Mr. Bennet asked.|"No!" she cried.'));
  test('a closing mark stays with its sentence', () => checkSentences('"Go home."|He went (slowly.)|Night fell.'));
  test('an abbreviation can end a sentence', () => checkSentences('We sell nails, screws, etc.|They are cheap.'));
  test('a letter that labels something is no initial', () => checkSentences('Switch to plan B.|Costs are lower.'));
  test('the pronoun "I" is no initial', () => checkSentences('Nobody knew but I.|Tom was away.'));
  test('words without end are parsed in pieces', () => {
    assert.ok(parse('the cat, '.repeat(100)).sentences.every((sentence) => sentence.length <= 250));
  });
});

suite('syntax', () => {
  test('words get tags, lemmas and heads', () => {
    const [sentence] = parse('The children were hoping for buses.').sentences;
    assert.deepEqual(sentence.map(({ tag }) => tag), ['DT', 'NNS', 'VBD', 'VBG', 'IN', 'NNS', '.']);
    assert.deepEqual(sentence.map(({ lemma }) => lemma), ['the', 'child', 'be', 'hope', 'for', 'bus', '.']);
    assert.deepEqual(sentence.map(({ head }) => head), [1, 3, 3, -1, 5, 3, 3]);
  });
  test('a word is a noun or a verb by its context', () => {
    assert.deepEqual(parse('We will book a flight and read a book.').sentences[0].filter(({ word }) => word === 'book').map(({ tag }) => tag), ['VB', 'NN']);
  });
  test('WordNet gives senses in order, and the classes of instances', () => {
    const wordNet = loadWordNet();
    assert.deepEqual([...wordNet.hypernyms(wordNet.senses('paris')[0])], [wordNet.senses('national_capital')[0]]);
  });
});

suite('mentions', () => {
  test('a possessive is a mention inside its phrase', () => {
    checkMention('Tom met [her] sister.', { kind: 'pronoun', role: 'possessor', gender: 'feminine' });
    checkMention('[Hannibal]\'s army crossed the river.', { kind: 'name', role: 'possessor' });
    checkMention('[Hannibal\'s army] crossed the river.', { head: 'army', core: 'army', role: 'subject' });
  });
  test('phrases nest', () => {
    checkMention('She opened [the door of the barn].', { head: 'door', core: 'the door', role: 'object' });
    checkMention('She opened the door of [the barn].', { role: 'complement' });
  });
  test('"her" owns the noun after it, unless the verb takes two objects or the noun tells when', () => {
    checkMention('She did not mention [her allergies].');
    checkMention('He built the desk to prove [her love].');
    checkMention('He met [her] yesterday.', { role: 'object' });
  });

  test('TeX\'s quotation marks are quotation marks', () => {
    assert.deepEqual(parse('``I know,\'\' said Ann.').mentions.map(({ head }) => head.quotation), [0, -1]);
  });

  test('a core leaves out nested mentions and trailing clauses', () => checkMention('I met [her sister who left].', { core: 'sister' }));
  test('a coordination is plural, and its members are mentions too', () => {
    checkMention('[Ann and Tom] left.', { kind: 'coordination', number: 'plural', core: 'and' });
    checkMention('Ann and [Tom] left.', { role: 'subject', number: 'singular' });
  });
  test('a predicate does not take in its clause', () => checkMention('Ann is [a good doctor].', { role: 'predicate' }));
  test('a phrase ends at a semicolon', () => checkMention('There was [a lamp in the hall]; and with it a chair.'));
  test('grammatical roles follow the tree', () => {
    checkMention('There is [a problem].', { role: 'existential' });
    checkMention('The letter was written by [Ann].', { role: 'agent' });
    checkMention('She gave [him] the letter.', { role: 'indirect' });
  });
  test('a speaker after the verb is its subject', () => checkMention('"It is late," replied [Elizabeth].', { role: 'subject' }));
  test('a name that is also a word is a name', () => checkMention('[Grace] opened the window.', { kind: 'name' }));
  test('a name that is also a modal is a name before an inflected verb', () => {
    checkMention('[Will] sat down.', { kind: 'name', role: 'subject' });
    checkMention('[Will] never came.', { kind: 'name' });
    assert.deepEqual(parse('Will return nothing.').mentions.map(({ text }) => text), ['nothing']);
  });
  test('context tells a person from a thing or a place of the same name', () => {
    checkMention('[Faith] looked up and smiled.', { entity: 'person', gender: 'feminine' });
    checkMention('[O\'Brien] lit his pipe.', { entity: 'person' });
    checkMention('[Kestrel] drew her sword.', { entity: 'person' });
    checkMention('"No," [Sydney] whispered.', { entity: 'person' });
    checkMention('She flew to [Sydney].', { entity: 'location' });
  });
  test('a woman\'s name that a town has too keeps its gender', () => checkMention('[Charlotte] looked up and smiled.', { gender: 'feminine' }));
  test('a file or a program is one thing, and no person', () => {
    for (const text of ['Then [Node.js] will search those paths.', '[Vue.js] thinks so.', 'It builds [pool.js] from the sources.', '[/usr/lib] says so.']) {
      checkMention(text, { number: 'singular', gender: 'neuter', entity: undefined });
    }
  });
  test('a mark in brackets is no part of the phrase after it', () => {
    checkMention('{string} [The default value of the option].');
    checkMention('[A single (generally small) integer] is used.');
  });
  test('an opening time without its comma is no part of the subject', () => {
    for (const text of ['At dawn [Margaret] left.', 'After lunch [Mr. Darcy] rode out.', 'The next morning [Jane] woke early.']) {
      checkMention(text, { role: 'subject' });
    }
  });
  test('a title decides gender, and is kept apart from the name', () => {
    checkMention('[Mrs. John Dashwood] smiled.', { gender: 'feminine', name: { title: 'mrs', words: ['john', 'dashwood'], longForms: loadLexicons().nicknames.get('john') ?? [] } });
  });
  test('a first name decides gender', () => checkMention('[Maria Thompson] smiled.', { gender: 'feminine', entity: 'person' }));
  test('places and organizations are told from people', () => {
    checkMention('She moved to [Lisbon].', { entity: 'location' });
    checkMention('She works for [the Acme Steel Company].', { entity: 'organization' });
  });
  test('"mine" is a pronoun only where it is one', () => {
    checkMention('The book is [mine].', { kind: 'pronoun' });
    checkMention('He worked in [a coal mine].', { kind: 'nominal' });
  });
  test('inline code is one name', () => checkMention('Call [`close(a, b)`] at the end.', { kind: 'name', text: 'close(a, b)', gender: 'neuter' }, 'markdown'));

  test('any run of words gives mentions in order, each with its core inside it', () => {
    const random = seededRandom();
    const parts = 'the a her his Mr. Ann and or , ; " \' \'s ( ) — - . of who is was said each other one dog dogs 1,000 it they Lady that at night left'.split(' ');
    for (let round = 0; round < 500; round++) {
      const text = `It is ${Array.from({ length: 30 }, () => parts[Math.floor(random() * parts.length)]).join(' ')}`;
      parse(text).mentions.forEach(({ start, end, core }, i, all) => {
        assert.ok(start <= core.start && core.start < core.end && core.end <= end && start >= (all[i - 1]?.start ?? 0), text);
      });
    }
  });
});
