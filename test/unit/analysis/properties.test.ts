import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { Analysis } from '../../../server/src/analysis/analysis';
import { linkedBlocks } from '../../../server/src/analysis/linked-text';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { entityOf, resolveText } from '../../../server/src/analysis/resolve';
import type { Resolver } from '../../../server/src/analysis/resolver';
import { ENGINE_NAMES } from '../../../server/src/engines/names';
import { resolverFor } from '../../../server/src/host/models';
import { type Format, FORMATS } from '../../../server/src/text/block';
import { checkBlocks, checkRereading, checkSentences, checkTokens } from '../../fuzz/checks';
import { anyText, noise, paragraph, SENTENCES, story, versions } from '../../fuzz/texts';
import { withMockModel } from '../scripted';

function holds<Input>(title: string, numRuns: number, property: fc.Property<Input>): void {
  test(title, () => fc.assert(property, { seed: 1, numRuns, plugins: [fc.unbiased()] }));
}

/** Ways to save a text that leave its words as they were. Each is applied to what the earlier ones left. */
const SAVINGS: Record<string, (text: string) => string> = {
  'curly quotes': (text) => text.replace(/(?<=^|\s)"/g, '“').replaceAll('"', '”').replaceAll('\'', '’'),
  'typed dashes': (text) => text.replaceAll('—', '--'),
  'an ellipsis': (text) => text.replaceAll('...', '…'),
  underscores: (text) => text.replaceAll('*', '_'),
  wrapping: (text) => text.replace(/(?=.{51})(.{1,50}) /g, '$1\n'),
  'two spaces': (text) => text.replaceAll('. ', '.  '),
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
};

const savings = fc.subarray(Object.keys(SAVINGS));

function saved(text: string, ways: string[]): string {
  return ways.reduce((result, way) => SAVINGS[way](result), text);
}

function lettersOf(text: string): string {
  return text.normalize().replace(/\P{L}/gu, '');
}

async function linksOf(text: string, format: Format, resolver: Resolver) {
  const { linked } = new Analysis(resolver).update(text, format).final;
  return (await linkedBlocks(linked, 0, linked.parsed.blocks.length - 1, NO_PAUSE)).map((block) => block.links);
}

suite('any text', () => {
  holds('tokens hold all of it', 200, fc.property(anyText(40), checkTokens));
  holds('sentences hold all of its tokens', 30, fc.property(anyText(300), checkSentences));

  for (const format of FORMATS) {
    holds(`its words slice back to ${format}`, 60, fc.property(anyText(100), (text) => checkBlocks(text, format)));
    holds(`after edits, ${format} has fresh blocks`, 30, fc.property(versions(noise(600), 6), (texts) => checkRereading(texts, format)));

    holds(`${format} has the same chains however it is saved`, 12, fc.asyncProperty(story(4), savings, async (text, ways) => {
      const chainsOf = async (source: string) => (await resolveText(source, format, resolverFor('fast')))
        .map(({ mentions }) => mentions.map((mention) => [mention.text, mention.confidence]));
      assert.deepEqual(await chainsOf(saved(text, ways)), await chainsOf(text));
    }));
  }
});

for (const engine of ENGINE_NAMES) {
  // A mock stands in for the language model, which is too slow to run so often.
  const resolver = engine === 'accurate' ? withMockModel() : resolverFor(engine);

  suite(`any text, with ${engine}`, () => {
    holds('after edits of plain text, the entities equal fresh ones', 3, fc.asyncProperty(versions(story(25), 4), async (texts) => {
      const analysis = new Analysis(resolver);
      for (const text of texts) {
        const { chains } = await analysis.update(text, 'plaintext').final.whole(NO_PAUSE);
        if (text === texts.at(-1)) assert.deepEqual(chains.map(entityOf), await resolveText(text, 'plaintext', resolver));
      }
    }));

    for (const format of FORMATS) {
      holds(`each mention slices back to ${format}`, 5, fc.asyncProperty(story(3), savings, async (clean, ways) => {
        const text = saved(clean, ways);
        const mentions = (await resolveText(text, format, resolver)).flatMap((entity) => entity.mentions);
        assert.notEqual(mentions.length, 0);
        for (const mention of mentions) assert.equal(lettersOf(text.slice(mention.start, mention.end)), lettersOf(mention.text));
      }));

      holds(`each prefix of ${format} gets an answer`, 2, fc.asyncProperty(fc.constantFrom(...SENTENCES), noise(20), async (...parts) => {
        const text = parts.join(' ').slice(0, 100);
        for (let length = 0; length <= text.length; length++) {
          const mentions = (await resolveText(text.slice(0, length), format, resolver)).flatMap((entity) => entity.mentions);
          assert.ok(mentions.every(({ start, end }) => start >= 0 && start < end && end <= length));
        }
      }));

      holds(`a new last paragraph of ${format} leaves distant links alone`, 2, fc.asyncProperty(story(35), paragraph, async (text, added) => {
        const [before, after] = [await linksOf(text, format, resolver), await linksOf(`${text}\n\n${added}`, format, resolver)];
        assert.deepEqual(after.slice(0, 15), before.slice(0, 15));
      }));
    }
  });
}
