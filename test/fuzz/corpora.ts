import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { type CorpusDocument, LineError, wordsIn } from '../../server/src/formats/corpus';
import { readCorpus } from '../../server/src/formats/dialects';
import { CORPUS_FORMATS, type CorpusFormat } from '../../server/src/formats/names';
import { scoreCorpus } from '../../server/src/formats/score';
import { FORMATS } from '../../server/src/text/block';
import { conll, conllu, exportText, resolveCorpus } from '../unit/corpora';
import { fuzz } from './fuzz';
import { anyText } from './texts';

const SOUND: Record<CorpusFormat, string> = {
  conll: conll('a', '" Ann:(1) lost her:(2|(1) hat:2) , " he:(3 said:3)', 'She:(1) wept') + conll('b', 'It:(1 rained', 'on:1)'),
  conllu: conllu('a', 'A:(e1[1/2]-x-2 man:e1[1/2]) came who:(e1[2/2]-x-2(e2-x-1) sang:e1[2/2])', '_:(e1-x-1) He:(e1-x-1) sat')
    + conllu('b', 'Her:(e3-x-2(e4-x-1) dog:e3) \'s gone').replace('2\tdog', `2-3\tdog's${'\t_'.repeat(8)}\n$&`),
};

const piece = fc.oneof(
  fc.constantFrom(...'()|[]-_.#=*"\'012 \t\n\r', '', '\n\n', '(1)', '(e1', 'e1)', '# newdoc\n', '#end document\n', '\uFDD0', '\u00A0', '\u2028'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** A sound file after a few slips of the hand. */
function damaged(text: string): fc.Arbitrary<string> {
  return fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), piece), { maxLength: 4 })
    .map((edits) => edits.reduce((result, [at, cut, put]) => result.slice(0, at) + put + result.slice(at + cut), text));
}

function readOrRefuse(text: string, format: CorpusFormat): CorpusDocument[] | undefined {
  try {
    return readCorpus(text, format);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    assert.ok(error.line >= 1 && error.line <= text.split(/\r\n?|\n/).length);
    return undefined;
  }
}

const spansIn = (documents: CorpusDocument[]): Set<string>[] => (
  documents.map(({ mentions }) => new Set(mentions.map(({ parts }) => JSON.stringify(parts))))
);

const format = fc.constantFrom(...CORPUS_FORMATS);

for (const from of CORPUS_FORMATS) {
  fuzz(`a damaged ${from} file is refused with a line, or gives a result that scores against it`, fc.asyncProperty(
    damaged(SOUND[from]), format, fc.boolean(), async (text, to, gold) => {
      const key = readOrRefuse(text, from);
      if (!key) return;
      const response = readCorpus(await resolveCorpus(text, from, { to, gold }), to);
      assert.equal(response.flatMap(wordsIn).length, key.flatMap(wordsIn).length);
      if (to !== from) return;
      assert.ok(scoreCorpus({ name: 'key', documents: key }, { name: 'response', documents: response }).bcub.f1 <= 1);
      if (gold) assert.deepEqual(spansIn(response), spansIn(key));
    },
  ));
}

fuzz('any text is written so that it reads back', fc.asyncProperty(anyText(40), fc.constantFrom(...FORMATS), async (text, from) => {
  const [one, other] = await Promise.all(CORPUS_FORMATS.map(async (to) => {
    const written = await exportText(text, from, to);
    assert.doesNotMatch(written, /(?![\t\n])[\p{Cc}\u202E\uFDD0]/u);
    return readCorpus(written, to).filter(({ rows }) => rows.length > 0);
  }));
  assert.deepEqual(spansIn(one), spansIn(other));
}));
