import assert from 'node:assert/strict';
import { ENGINE_NAMES } from '../../../server/src/engines/names';
import type { RuleName } from '../../../server/src/project/check-names';
import { edited, problemsIn, type Setting, unmarked } from './problems';

/** Checks that a rule flags the words in «guillemets», and no others. */
async function checkRule(rule: RuleName, marked: string, setting?: Setting): Promise<void> {
  const text = unmarked(marked);
  const found = (await problemsIn(text, setting)).filter((problem) => problem.rule === rule);
  assert.equal(edited(text, found.map(({ start, end }) => ({ start, end, text: `«${text.slice(start, end)}»` }))), marked);
}

function flags(rule: RuleName, cases: Record<string, string>, setting?: Setting): void {
  for (const [title, marked] of Object.entries(cases)) test(title, () => checkRule(rule, marked, setting));
}

suite('the rule for two antecedents', () => {
  flags('ambiguous', {
    'it flags a pronoun after two things that one verb joins': 'Remove the disk from the drive and clean «it».',
    'it looks back into the sentence before': 'The parser calls the lexer. «It» returns a token.',
    'it flags only the first pronoun of a run': 'The parser calls the lexer. «It» stops. It waits.',
    'it passes a pronoun that only one thing fits': 'The server starts. It listens.',
    'it passes a pronoun that number settles': 'The parser reads the files. They must exist.',
    'it passes a possessive that belongs to its subject': 'The server sends the client its key.',
    'it passes an "it" that refers to nothing': 'The parser calls the lexer. It is important to wait.',
    'it passes the "it" of a judgement, however the sentence is parsed': 'The parser calls the lexer, and it is necessary to URL-encode `{` first.',
    'it passes the "it" of two judgements': 'The parser calls the lexer. It is possible and common for both to fail.',
    'it passes a possessive that is coupled with its owner': 'Holds the paths to the endpoints and their operations.',
    'it passes a label beside its description': '- **Community Members:** People who use the project. They might be active.',
    'it passes the term of a reference\'s entry': '- `type` Only needed for the `add` method, as the others set it.',
    'it passes a part beside its whole': 'Some of the characters are unsafe, because they serve as delimiters.',
    'it passes a phrase around the pronoun': 'Each format lists the set of types for which it applies.',
    'it passes a heading': 'The parser calls the lexer.\n\n## How it works',
  });
  flags('ambiguous', {
    'in fiction, it flags two people of one gender': 'Tom told Bob that «he» had failed.',
    'in fiction, it flags a person who is named by way of the other': 'Sarah told her sister that «she» had won.',
    'in fiction, it passes a pronoun that can only be the other of two': 'Tom met Bob, and «he» thanked him.',
    'in fiction, it passes a possessive of the person whom the sentence is about': 'Ann listened to the hopes that Sue had, and said all in her power to help.',
    'in fiction, it passes two people of different genders': 'Maria thanked Tom when she left.',
    'in fiction, it passes what a character says': '"Tom told Bob that he had failed," said Ann.',
    'in fiction, it passes a person who has been of the other gender': 'The hunter lit his pipe. Helen watched the hunter, and she smiled.',
    'in fiction, it passes a group': 'Tom told the crew that he had failed.',
    'in fiction, it passes things': 'Ann took the cup from the tray and washed it.',
    'in fiction, it passes "her own"': 'Maria thanked Ann for her own reasons.',
  }, { preset: 'fiction' });
  flags('ambiguous', {
    'in requirements, a second thing that fits counts': 'The server shall send the file «its» checksum.',
    'in requirements, it passes the noun of a set phrase': 'In this case the pump shall log its state.',
    'in requirements, it passes a phrase around the pronoun': 'The train may go on to the end of its run.',
  }, { preset: 'requirements' });

  flags('ambiguous', {
    'in requirements, the subject counts although sense speaks against it': 'The sockets shall queue outgoing messages until «they» are transmitted.',
    'in requirements, it passes a subject that sense and grammar agree on': 'If the included code is not already in the archive, it must be packaged.',
  }, { preset: 'requirements', engine: 'accurate' });

  for (const engine of ENGINE_NAMES) {
    test(`${engine} finds two people side by side, however sure it is`, () => checkRule('ambiguous', 'Tom told Bob that «he» had failed.', { engine }));
  }

  flags('ambiguous', {
    'it passes the noun of a set phrase': 'By default, the tool exits when it detects errors.',
    'it passes a thing that only says where, if the engine is sure': 'If you change the default value in the copied data, it is changed in the schema too.',
    'it passes a person who is only looked at, if the engine is sure': 'Tom did not listen to the soldier. He looked at the snow and remembered his home.',
    'it passes a person whom sense rules out': 'Ann admired Susan because she was so brave and kind.',
    'it passes a thing that is new, if the engine is sure': 'This method does not return a copy. Instead, it returns the raw asset.',
    'it flags two known things, however sure the engine is': 'Remove the disk from the drive and clean «it».',
    'it flags a thing that sense picks against the subject': 'The car hit the truck, but «it» was not damaged.',
    'it flags a thing beside where it is put': 'Put the cup on the tray and wash «it».',
    'it flags a subject beside what it is joined to': 'If the pump is connected to the valve, «it» must be closed.',
    'it flags two people and a time': 'Mary met Susan after «she» got off work.',
    'it flags people who are told something': 'The managers told the engineers that «they» would get a bonus.',
    'it takes an occupation to be anyone\'s': 'The doctor told the nurse that «she» had made a mistake.',
    'it passes an activity': 'This field is only used during parsing, when it is filled with names.',
    'it passes the subject that acts on the pronoun': 'The method compiles the code, runs it in the context and returns.',
    'it flags a person who is told something, however sure the engine is': 'Sarah told her sister that «she» had won.',
  }, { engine: 'accurate' });

  test('it names each candidate, and tells where it stands', async () => {
    const text = 'Tom told Bob that he had failed.';
    const [{ message, meanings }] = await problemsIn(text);
    assert.equal(message, '"he" could mean "Tom" or "Bob"');
    assert.deepEqual(meanings.map(({ start, end }) => text.slice(start, end)), ['Tom', 'Bob']);
  });

  test('a candidate\'s name keeps its closing quotation mark', async () => {
    const [{ meanings }] = await problemsIn('Remove the "boot disk" from the drive and clean it.');
    assert.deepEqual(meanings.map(({ name }) => name).sort(), ['the "boot disk"', 'the drive']);
  });

  test('a corrected pronoun is still flagged, since readers do not see the correction, and its meaning comes first', async () => {
    const guidance = { corrections: [{ mention: 'Bob that [he] had', refersTo: 'Bob' }] };
    const [{ message }] = await problemsIn('Tom told Bob that he had failed.', { guidance });
    assert.equal(message, '"he" could mean "Bob" or "Tom"');
  });
});

suite('the rule for no antecedent', () => {
  flags('no-antecedent', {
    'it flags a pronoun with nothing before it': '«It» must be restarted after each change.',
    'it flags only the first of several': '«They» must be signed. They expire.',
    'it passes a pronoun after inline code': 'Call `close()`. It is safe.',
    'it passes a pronoun that comes before its noun': 'When she left, Ann locked the door.',
    'it passes the "it" of a recommendation': 'It is highly recommended to save often.',
    'it passes the "it" of what shall be possible': 'It shall be possible for the user to find stored numbers.',
    'it passes the "it" of what is required or known': 'It is not required for all tools to stop.\n\n# Use\n\nIt is not known in advance whether tools stop.',
    'it passes a word that is only spoken of': 'Avoid "she" and "they."',
  });
});

suite('the rule for a distant antecedent', () => {
  flags('distant-antecedent', {
    'it flags an antecedent under another heading': '# Setup\n\nThe installers copy the data.\n\n# Use\n\n«They» run once.',
    'it flags an antecedent in another list item': '- The server starts.\n- «It» listens.',
    'it flags an antecedent in another numbered item': '1. The server starts.\n2. «It» listens.',
    'it passes an antecedent in the paragraph before': 'The server starts.\n\nIt listens.',
    'it passes an antecedent that introduces the list': 'The server does this:\n\n- It listens.',
    'it passes each item that goes on from the list\'s introduction': 'There is the old loader:\n\n- It is slow.\n- It is a small tool.\n- It reads folders.',
    'it passes an antecedent in the item around': '- The server starts.\n  - It listens.',
    'it passes a later paragraph of one item': '- The server starts.\n\n  It listens.',
  });
  flags('distant-antecedent', { 'it reads the lists of plain text': '• The server starts.\n• «It» listens.' }, { format: 'plaintext' });
});

suite('the rule for a bare "this"', () => {
  flags('bare-this', {
    'it flags "This" and "These" without a noun': 'The caches are cleared on restart. «This» takes time. «These» are rebuilt later.',
    'it flags one in emphasis': 'The cache is cleared. **«This»** is slow.',
    'it passes one with a noun': 'The cache is cleared. This step takes time.',
    'it passes one whose noun is a link': 'Jitter can help. This [AWS blog post](a.md) has more on it.',
    'it passes one that can only sum up': 'The cache is cleared. This is because the disk is full. This means that you must wait.',
    'it passes one that tells what the last sentence is for': 'Files are read in order. This lets you override one. The last one wins. This is useful in tests.',
    'it passes such a one at the start of a paragraph': 'Files are read in order.\n\nThis lets you override one.',
    'it flags such a one with no sentence before it': '«This» lets you override a file.\n\n# Errors\n\n«This» happens often.',
    'it passes one that can only be an event': 'The socket may close early. This usually happens on a restart. The log is kept. This is achieved by a flag.',
    'it passes one that is compared': 'The call returns an empty list. This differs from the shell.',
    'it passes one in the entry of a reference': '- `cwd` {string} The tool sets the folder. This must exist.',
    'it flags one that tells of harm': 'The job retries the upload. «This» causes delays.',
    'it passes one after a lone phrase or step': 'The address of the server. This must be a URL.\n\nRestart the server. This takes time.',
    'it passes one after a lone step in the paragraph before': 'Start a new worker.\n\nThis takes time.',
    'it passes one after an example': 'You should then run the tool:\n\n```\nmake\n```\n\nThis takes time.',
    'it passes one that tells of a use': 'The module emits an event. This can be used to log a start.',
    'it flags one after two steps': 'Stop the server and clear the cache. «This» takes time.',
    'it passes one inside a sentence': 'The cache is cleared, and this takes time.',
    'it passes one that points ahead': 'You can choose. These are the options:\n\nThe script ends. This prints:',
    'it passes one that gives examples': 'The folder holds data that changes. This includes logs and mail.',
    'it passes one that says what a page is about': '# Lexer\n\nThis is a lexer for dates.',
    'it passes one whose noun is described after the verb': 'The tool reads a table. This is a map of names.',
    'it flags one whose noun says little, or is denied': 'The tool reads a table. «This» is a problem. The tool has a cap. «This» is not a limit of size.',
    'it passes one in a quotation': 'The user wrote, "This fails."',
  });
});

suite('the rule for any pronoun', () => {
  flags('any-pronoun', {
    'it flags every third-person pronoun': 'The pump shall log «its» state and reset «itself». «It» shall be possible to stop «it».',
    'it passes the other persons, and code': 'We expect you to call `it()`.',
  }, { preset: 'requirements' });
});
