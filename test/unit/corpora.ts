// Corpus files in short: a sentence is a string of words, each with its brackets after a colon, as in "Maria:(1)".
import { Analysis } from '../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../server/src/analysis/pause';
import { corpusReadings } from '../../server/src/cli/corpus-readings';
import type { EngineName } from '../../server/src/engines/names';
import type { CorpusDocument } from '../../server/src/formats/corpus';
import { readCorpus } from '../../server/src/formats/dialects';
import type { CorpusFormat } from '../../server/src/formats/names';
import { CorpusWriter } from '../../server/src/formats/writer';
import { resolverFor } from '../../server/src/host/models';
import type { Format } from '../../server/src/text/block';

const wordsOf = (sentence: string): string[][] => sentence.split(' ').map((word) => word.split(/(?<=.):/));

export function conll(name: string, ...sentences: string[]): string {
  const rows = sentences.map((sentence) => (
    wordsOf(sentence).map(([form, brackets = '-'], index) => `${name}  0  ${index}  ${form}  *  ${brackets}\n`).join('')
  ));
  return `#begin document (${name}); part 000\n${rows.join('\n')}\n#end document\n`;
}

/** The word "_" is an empty node. */
export function conllu(name: string, ...sentences: string[]): string {
  const rows = sentences.map((sentence) => {
    let id = 0;
    return wordsOf(sentence).map(([form, brackets]) => (
      `${form === '_' ? `${id}.1` : ++id}\t${form}\t_\tX\t_\t_\t0\tdep\t_\t${brackets ? `Entity=${brackets}` : '_'}\n`
    )).join('');
  });
  return `# newdoc id = ${name}\n# global.Entity = eid-etype-head-other\n${rows.join('\n')}\n`;
}

/** Each chain as its mentions' words. */
export function chainsIn({ rows, mentions }: CorpusDocument): string[][] {
  const entities = [...new Set(mentions.map(({ entity }) => entity))];
  return entities.map((chain) => mentions.filter(({ entity }) => entity === chain).map(({ parts }) => (
    parts.map(({ first, last }) => rows.slice(first, last + 1).map(({ form }) => form).join(' ')).join(' … ')
  )));
}

export async function resolveCorpus(
  text: string, from: CorpusFormat, { to = from, gold = false, engine = 'fast' }: { to?: CorpusFormat; gold?: boolean; engine?: EngineName } = {},
): Promise<string> {
  const writer = new CorpusWriter(to);
  let written = '';
  for (const document of readCorpus(text, from)) {
    written += await writer.write(corpusReadings(document, engine, gold).final, document.name, NO_PAUSE);
  }
  return written;
}

export function exportText(text: string, from: Format, to: CorpusFormat): Promise<string> {
  return new CorpusWriter(to).write(new Analysis(resolverFor('fast')).update(text, from).final, 'my story', NO_PAUSE);
}
