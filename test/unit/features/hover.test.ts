import assert from 'node:assert/strict';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import type { Link } from '../../../server/src/engines/engine';
import { hover, type HoverOptions } from '../../../server/src/features/hover';
import { MARKDOWN, PLAIN_TEXT } from '../../../server/src/features/markup';
import { unmark } from '../check';
import { filler, read, type Script } from '../scripted';

const MARIA: Script = { She: 'Maria', she: 'Maria', her: 'Maria', he: 'Tom' };

function hoverAt(marked: string, script: Script = MARIA, options: Partial<HoverOptions> = {}) {
  const { reading, text, cursor } = read(marked, script);
  const lineOf = (offset: number) => text.slice(0, offset).split('\n').length;
  return hover(reading, cursor, { scope: 'all', markup: PLAIN_TEXT, lineOf, ...options }, NO_PAUSE);
}

/** Checks all of a hover but its last line, the classes. */
async function checkHover(marked: string, expected: string[], script?: Script) {
  assert.deepEqual((await hoverAt(marked, script))?.text.split('\n').slice(0, -1), expected);
}

/** A link whose confidence is the given one, with a rival. */
function withOdds(back: number, confidence: number, rival = { back: 0, chance: 0 }): Link {
  const calibration = [Math.log(confidence / (1 - confidence)), ...Array(30).fill(0)];
  return { back: back || undefined, odds: { ranking: [], choices: [{ back, chance: 1 - rival.chance }, rival], calibration } };
}

suite('hover with a confidence', () => {
  const text = 'Maria met Susan, and |she smiled.';
  const after = 'After “Maria”, line 1 · mention 2 of 2';

  test('a sure answer gives its chance alone', () => checkHover(text, ['she → Maria · 94% sure', after], { she: withOdds(2, 0.94) }));

  test('an unsure answer reads as a guess, and lists the others', () => {
    const she = withOdds(2, 0.55, { back: 1, chance: 0.4 });
    return checkHover(text, ['she → perhaps Maria · 55% sure', `${after} · also possible: Susan (40%)`], { she });
  });

  test('where a guess would mislead there is no answer', () => {
    const she = withOdds(2, 0.25, { back: 1, chance: 0.2 });
    return checkHover(text, ['she: no clear antecedent', 'Possible: Maria (25%), Susan (20%)'], { she });
  });

  test('in dialogue it says who is speaking', async () => {
    const script = { I: withOdds(-3, 0.9), you: { ...withOdds(-1, 0.9), speaker: -2 } };
    assert.match((await hoverAt('"|I told you, Susan," said Maria.', script))!.text, /^I → Maria, who is speaking · 90% sure/);
    assert.match((await hoverAt('"I told |you, Susan," said Maria.', script))!.text, /^you → Susan, who is spoken to .*\n.* · said by Maria\n/);
  });
});

suite('hover', () => {
  test('it gives the answer, then where and why', () => {
    const text = 'Maria Lopez sang.\n\nMaria sat, and |she hurt her foot.';
    return checkHover(text, ['she → Maria Lopez', 'After “Maria”, line 3 · mention 3 of 4', 'Why: as scripted']);
  });

  test('it ends with all six classes, the likeliest first', async () => {
    const classes = (await hoverAt('Maria sang, and |she left.'))!.text.split('\n').at(-1)!.split(' · ');
    assert.match(classes[0], /^Person \d+%$/);
    assert.deepEqual(classes.map((part) => part.replace(/ \d+%$/, '')).sort(), ['Country or city', 'Facility', 'Location', 'Organization', 'Other', 'Person']);
  });

  test('a first mention says so', async () => {
    await checkHover('|Maria sang, and she left.', ['Maria', 'First mention of 2']);
    await checkHover('Maria saw |a dog.', ['a dog', 'First mention, and the only one']);
  });

  test('in a long text, nothing is called first or counted before the whole is known', async () => {
    await checkHover(`${filler(150)}|Maria sang.`, ['Maria', 'No earlier mention found so far']);
    await checkHover(`${filler(150)}Maria sang. |She left.`, ['She → Maria', 'After “Maria”, line 301', 'Why: as scripted']);
  });

  test('a name that no engine linked gives its own reason', () => {
    return checkHover('Maria Lopez sang. |Maria sat.', ['Maria → Maria Lopez', 'After “Maria Lopez”, line 1 · mention 2 of 2', 'Why: the names match']);
  });

  test('a pronoun before its phrase says so', () => {
    return checkHover('When |she left, Maria sang.', ['she → Maria', 'Before “Maria”, line 1 · mention 1 of 2', 'Why: as scripted']);
  });

  test('an "it" that refers to nothing says so', () => {
    return checkHover('|It is raining.', ['It refers to nothing here'], { It: { expletive: true } });
  });

  test('an unresolved pronoun says so', () => checkHover('|They left.', ['They: no antecedent found']));

  test('the narrator needs no antecedent', () => checkHover('I lost |my hat.', ['my → Narrator', 'Mention 2 of 2']));

  test('a long phrase is shortened at a word', async () => {
    const { text } = (await hoverAt('We met |a very old and very tired and very hungry and very patient travelling salesman.'))!;
    assert.equal(text.split('\n')[0], 'a very old and very tired and very hungry and very patient…');
  });

  test('its range leaves out nested mentions', async () => {
    for (const marked of ['Maria met [|her] sister.', 'Maria met her [sis|ter].', 'We saw [the |roof of] the house.']) {
      assert.deepEqual((await hoverAt(marked))?.span, unmark(marked).spans[0]);
    }
  });

  test('there is none off a mention', async () => {
    for (const marked of ['Maria sa|ng well.', '|', 'Maria\n\n|\n\nsang.', '|\n\nMaria sang.']) assert.equal(await hoverAt(marked), undefined);
  });

  test('a setting narrows it to linked mentions or to pronouns', async () => {
    const marked = ['|Maria fed a dog, and she left.', 'Maria fed |a dog, and she left.', 'Maria fed a dog, and |she left.'];
    const shown = (scope: HoverOptions['scope']) => Promise.all(marked.map(async (text) => Boolean(await hoverAt(text, MARIA, { scope }))));
    assert.deepEqual(await shown('linked'), [true, false, true]);
    assert.deepEqual(await shown('pronouns'), [false, false, true]);
  });

  test('in Markdown the name is strong, and the words of the user are escaped', async () => {
    const { text } = (await hoverAt('The <b> tag broke, and |it fell.', { it: { back: 1, reasons: ['a > b'] } }, { markup: MARKDOWN }))!;
    assert.match(text, /^it → \*\*.*\*\* {2}\n/);
    assert.doesNotMatch(text, /[^\\][<>]/);
  });

  test('escaped words form no markup, link, address or icon', () => {
    const cases = {
      '[a](command:b)': '\\[a\\]\\(command\\:b\\)',
      '*a* _b_ `c` ~d~ <e> &amp; \\': '\\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\<e\\> \\&amp; \\\\',
      'https://a.org www.a.org me@a.org': 'https\\://a\\.org www\\.a\\.org me\\@a\\.org',
      '$(zap)': '\\$\u2060\\(zap\\)',
      '1. one': '1\\. one',
      '- a\n\u202Eb': '\\- a  b',
      'Mr. O\'Neil, Jr.': 'Mr. O\'Neil, Jr.',
    };
    for (const [words, escaped] of Object.entries(cases)) assert.equal(MARKDOWN.text(words), escaped);
  });
});
