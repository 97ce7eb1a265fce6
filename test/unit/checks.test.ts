import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Analysis } from '../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { contains } from '../../server/src/base/span';
import { ENGINE_NAMES, type EngineName } from '../../server/src/engines/names';
import { check, type Problem } from '../../server/src/features/checks/check';
import { silencing } from '../../server/src/features/checks/silence';
import { isBeingTyped } from '../../server/src/features/checks/typing';
import { resolverFor } from '../../server/src/host/models';
import { resolve } from '../../server/src/index';
import type { PresetName, RuleName } from '../../server/src/project/check-names';
import { choosePreset, type Policy, policyFor } from '../../server/src/project/checks';
import type { Guidance, Project } from '../../server/src/project/format';
import { type Format, FORMATS } from '../../server/src/text/block';
import { readBlocks } from '../../server/src/text/blocks';
import { type Edit, rewrite, unmapped } from '../../server/src/text/rewrite';
import { SILENCERS } from '../../server/src/text/silencer';
import { anyText, story } from '../fuzz/texts';

interface Setting extends Partial<Policy> {
  format?: Format;
  engine?: EngineName;
  guidance?: Guidance;
}

function problemsIn(text: string, { preset = 'technical', levels = {}, format = 'markdown', engine = 'fast', guidance }: Setting = {}): Promise<Problem[]> {
  return check(new Analysis(resolverFor(engine)).update(text, format, guidance).final, { preset, levels }, NO_PAUSE);
}

function edited(text: string, edits: Edit[]): string {
  return rewrite(unmapped(text), edits).text;
}

function unmarked(marked: string): string {
  return marked.replace(/[«»]/g, '');
}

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
    'it passes a heading': 'The parser calls the lexer.\n\n## How it works',
  });
  flags('ambiguous', {
    'in fiction, it flags two people of one gender': 'Tom told Bob that «he» had failed.',
    'in fiction, it passes two people of different genders': 'Maria thanked Tom when she left.',
    'in fiction, it passes things': 'Ann took the cup from the tray and washed it.',
    'in fiction, it passes "her own"': 'Maria thanked Ann for her own reasons.',
  }, { preset: 'fiction' });
  flags('ambiguous', {
    'in requirements, any second thing that fits counts': 'The server shall send the file «its» checksum.',
  }, { preset: 'requirements' });

  for (const engine of ENGINE_NAMES) {
    test(`${engine} finds two people side by side, however sure it is`, () => checkRule('ambiguous', 'Tom told Bob that «he» had failed.', { engine }));
  }

  test('it names each candidate, and tells where it stands', async () => {
    const text = 'Tom told Bob that he had failed.';
    const [{ message, meanings }] = await problemsIn(text);
    assert.equal(message, '"he" could mean "Tom" or "Bob"');
    assert.deepEqual(meanings.map(({ start, end }) => text.slice(start, end)), ['Tom', 'Bob']);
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
    'it passes one whose noun is a link': 'Jitter helps. This [AWS blog post](a.md) has more on it.',
    'it passes one that can only sum up': 'The cache is cleared. This is because the disk is full. This means that you must wait.',
    'it passes one inside a sentence': 'The cache is cleared, and this takes time.',
    'it passes one that introduces a list': 'Choose well. These are the options:',
    'it passes one that says what a page is about': '# Lexer\n\nThis is a lexer for dates.',
    'it passes one in a quotation': 'The user wrote, "This fails."',
  });
});

suite('the rule for any pronoun', () => {
  flags('any-pronoun', {
    'it flags every third-person pronoun': 'The pump shall log «its» state and reset «itself». «It» shall be possible to stop «it».',
    'it passes the other persons, and code': 'We expect you to call `it()`.',
  }, { preset: 'requirements' });
});

suite('presets and levels', () => {
  const TEXT = 'The parser calls the lexer. It stops. This is slow.';
  const levelsIn = async (setting: Setting) => (await problemsIn(TEXT, setting)).map(({ rule, level }) => `${rule} ${level}`);

  test('what rests on the engine is information, and the rest are warnings', async () => {
    assert.deepEqual(await levelsIn({ preset: 'fiction' }), []);
    assert.deepEqual(await levelsIn({ preset: 'technical' }), ['ambiguous info', 'bare-this warning']);
    assert.deepEqual(await levelsIn({ preset: 'requirements' }), ['ambiguous info', 'any-pronoun warning', 'bare-this warning']);
  });

  test('a level changes a rule, turns it off or turns it on', async () => {
    const levels = { ambiguous: 'error', 'bare-this': 'off', 'any-pronoun': 'info' } as const;
    assert.deepEqual(await levelsIn({ levels }), ['ambiguous error', 'any-pronoun info']);
  });

  const project: Project = { version: 1, checks: { presets: { '**': 'technical', specs: 'requirements', '**/old/*': 'off' }, ignore: ['./vendor/'] } };

  test('the last glob that covers a file chooses its preset, unless the file is ignored', () => {
    const presets = ['a.md', '.github/a.md', 'specs/x/a.md', 'specs/old/a.md', 'vendor/a.md'].map((path) => policyFor(project, path)?.preset);
    assert.deepEqual(presets, ['technical', 'technical', 'requirements', undefined, undefined]);
  });

  test('a preset that is chosen holds for the file at hand, and leaves the others\' own', () => {
    const chosen = (path: string, preset: PresetName, forAll: boolean) => (
      Object.entries(choosePreset(project, { path, glob: path }, preset, forAll)[0].value!)
    );
    const kept = [['specs', 'requirements'], ['**/old/*', 'off']];
    assert.deepEqual(chosen('a.md', 'fiction', false), [['**', 'technical'], ...kept, ['a.md', 'fiction']]);
    assert.deepEqual(chosen('a.md', 'fiction', true), [['**', 'fiction'], ...kept]);
    assert.deepEqual(chosen('specs/a.md', 'fiction', true), [['**', 'fiction'], ...kept, ['specs/a.md', 'fiction']]);
  });
});

suite('the fix for a pronoun', () => {
  const FIXES: Record<string, [marked: string, fixed: string]> = {
    'it turns "a" into "the", and takes the pronoun\'s capital': ['Start a server. «It» listens.', 'The server listens.'],
    'it drops the capital that began a sentence': ['A server starts when you call «it».', 'the server.'],
    'it gives a bare plural an article': ['Messages wait until «they» expire.', 'the messages expire.'],
    'it leaves a mass noun bare': ['Water boils when you heat «it».', 'water.'],
    'it keeps the capital of a name': ['Maria left when «she» was ready.', 'Maria was ready.'],
    'it leaves a clause out': ['The list of files that you sent is long, so read «it».', 'the list of files.'],
    'it writes a possessive': ['The server logs «its» state.', 'the server\'s state.'],
    'it writes the possessive of a plural': ['The servers log «their» state.', 'the servers\' state.'],
    'it puts a possessive on the head noun': ['The list of files keeps «its» order.', 'the list\'s order.'],
    'it tells a possessive "her" from the other': ['Maria lost «her» key.', 'Maria\'s key.'],
    'it uses the writer\'s kind of apostrophe': ['The server doesn’t log «its» state.', 'the server’s state.'],
    'it spells out "\'s" as "is"': ['Start the server if «it»\'s idle.', 'the server is idle.'],
    'it spells out "\'s" as "has"': ['Start the server if «it»’s been idle.', 'the server has been idle.'],
    'it spells out "\'re"': ['Delete the files if «they»\'re old.', 'the files are old.'],
    'it spells out "\'d"': ['Maria left because «she»\'d seen enough.', 'Maria had seen enough.'],
    'it makes the verb of a singular "they" agree': ['The user can leave when «they» are ready.', 'the user is ready.'],
    'it keeps inline code, with its case': ['Call `close()`. «It» is safe.', '`close()` is safe.'],
    'it keeps inline code within a phrase': ['Set a `dry_run` flag. «It» is safe.', 'The `dry_run` flag is safe.'],
    'it keeps a link around the phrase': ['Read [a guide](guide.md "Guide"). «It» is short.', '[The guide](guide.md "Guide") is short.'],
    'it keeps a link and emphasis within the phrase': ['Read the *new* [guide][1]. «It» is short.', 'The *new* [guide][1] is short.'],
    'it copies no half of a link': ['[Start the server now](a.md). «It» listens.', 'The server listens.'],
    'it puts no link into a link': ['Start [the server](a.md) and [watch «it»](b.md).', 'the server](b.md).'],
    'it joins a phrase that was wrapped': ['> Start the mail\r\n> server. «It» listens.', 'The mail server listens.'],
  };
  for (const [title, [marked, fixed]] of Object.entries(FIXES)) {
    test(title, async () => {
      const [text, start] = [unmarked(marked), marked.indexOf('«')];
      const problem = (await problemsIn(text, { preset: 'requirements' })).find((found) => found.start === start && found.rule === 'any-pronoun');
      const results = problem!.meanings.map(({ fix }) => edited(text, fix).slice(start));
      assert.equal(results.find((result) => result === fixed) ?? results[0], fixed);
    });
  }

  test('a reflexive and an "it" that refers to nothing get no noun', async () => {
    const problems = await problemsIn('It is necessary that the pump resets itself.', { preset: 'requirements' });
    assert.deepEqual(problems.map(({ meanings }) => meanings), [[], []]);
  });
});

suite('the comment that silences a finding', () => {
  const WRAPPED = 'Maria met Ann at the station, and the two of them walked\nto the inn by the river. She had a room there, and it\'s\n'
    + 'said that she liked it better than her own house in town.\nThey stayed for a week, and neither was sorry to leave it.\n';

  for (const [kind, comment] of Object.entries(SILENCERS)) {
    const format = kind === 'plaintext' ? 'plaintext' : 'markdown';
    const readingOf = async (text: string) => ({
      blocks: readBlocks(text, format).length,
      chains: (await resolve(text, { engine: 'fast', format })).map(({ mentions }) => mentions.map(({ text, confidence }) => [text, confidence])),
    });

    test(`in ${kind}, it silences its own pronoun alone, and changes no chain`, async () => {
      const setting: Setting = { preset: 'requirements', format };
      const problems = await problemsIn(WRAPPED, setting);
      assert.ok(problems.length > 5);
      for (const problem of problems) {
        const text = edited(WRAPPED, [silencing(WRAPPED, problem, comment)]);
        const others = problems.filter(({ start }) => start !== problem.start);
        assert.deepEqual((await problemsIn(text, setting)).map(({ message }) => message), others.map(({ message }) => message));
        assert.deepEqual(await readingOf(text), await readingOf(WRAPPED));
      }
    });
  }

  test('in a block of HTML, it does not divide the sentence', () => {
    assert.equal(readBlocks(`<p>Ann said that she${SILENCERS.markdown} had won.</p>`, 'markdown').length, 1);
  });

  test('one that is written by hand may follow punctuation and spaces', async () => {
    assert.deepEqual(await problemsIn('Remove the disk from the drive and clean *it*. <!--antecedent-ignore-->'), []);
  });
});

suite('checks of any text', () => {
  for (const format of FORMATS) {
    test(`any ${format} gets an answer, and each fix is one line within its pronoun's sentence`, () => {
      return fc.assert(fc.asyncProperty(fc.oneof(anyText(60), story(3)), async (text) => {
        for (const { sentence, meanings } of await problemsIn(text, { preset: 'requirements', format })) {
          for (const edit of meanings.flatMap(({ fix }) => fix)) assert.ok(contains(sentence, edit) && /^.+$/.test(edit.text), edit.text);
        }
      }), { seed: 1, numRuns: 40, unbiased: true });
    });
  }
});

suite('the sentence being typed', () => {
  const typed = (marked: string): boolean => (
    isBeingTyped({ start: marked.indexOf('«'), end: marked.indexOf('»') - 1 }, unmarked(marked).replace('|', ''), unmarked(marked).indexOf('|'))
  );

  test('a finished sentence is typed until a space follows it', () => {
    assert.deepEqual(['«It| runs.»', '«It runs.»|', '«It runs.» |', 'Go.| «It runs.»'].map(typed), [true, true, false, false]);
  });

  test('an unfinished one is typed until another paragraph or item begins', () => {
    assert.deepEqual(['«It runs» |', '«It runs»\r\n|', '«It runs»\n\n|', '«It runs»\n- |'].map(typed), [true, true, false, false]);
  });
});
