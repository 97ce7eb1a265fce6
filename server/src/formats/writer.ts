import { type Chain, classOf } from '../analysis/chain';
import type { Chains } from '../analysis/chains';
import type { Pause } from '../analysis/pause';
import type { Reading } from '../analysis/reading';
import { CONTROL } from '../base/display';
import type { Passage } from '../classes/types';
import type { CorpusDocument, FoundMention, MarkedMention, Row, Stretch } from './corpus';
import { DIALECTS } from './dialects';
import { looseSentences } from './loose-sentences';
import type { CorpusFormat } from './names';
import { TokenisedText } from './tokenised-text';

/** A mention's words, counted through its document. */
interface Placed extends Stretch {
  head: number;
  chain: Chain;
}

/** A mention's rows, and its chain unless no engine could read it. */
type Chained = Omit<MarkedMention, 'entity'> & { chain: Chain | undefined };

/** Writes the documents of one corpus file. Its entities are numbered throughout, as CorefUD asks. */
export class CorpusWriter {
  private entities = 0;

  constructor(private readonly format: CorpusFormat, private readonly singletons = true) {}

  /** A document that was read in this format keeps its lines. Any other gets new ones, under this name. */
  async write(reading: Reading, name: string, pause: Pause): Promise<string> {
    const dialect = DIALECTS[this.format];
    const { parsed } = reading;
    const chains = await reading.whole(pause);
    const passages: Passage[] = [];
    for (let block = 0; block < parsed.blocks.length; block++) passages.push(await parsed.passage(block, pause));
    const source = parsed instanceof TokenisedText && parsed.document.format === this.format ? parsed : undefined;
    const lines = source ? [] : dialect.layOut(name.replace(CONTROL, '_'), looseSentences(parsed, passages));
    await pause();
    const document = source?.document ?? dialect.read(lines).at(0);
    if (!document) return '';
    await pause();
    const placed = place(passages, chains);
    const mentions = source?.kept ? keptMentions(document, source.kept, placed) : foundMentions(document, placed);
    return `${dialect.mark(document, this.numbered(mentions)).join('\n')}\n`;
  }

  private numbered(mentions: Chained[]): FoundMention[] {
    const entities = new Map<Chain | Chained, Pick<FoundMention, 'entity' | 'class'>>();
    return mentions.filter(({ chain }) => this.singletons || (chain && chain.occurrences.length > 1)).map((mention) => {
      const { chain, parts, head } = mention;
      const entity = entities.get(chain ?? mention) ?? { entity: String(++this.entities), class: chain ? classOf(chain) : 'OTHER' };
      entities.set(chain ?? mention, entity);
      return { ...entity, parts, head };
    });
  }
}

function place(passages: Passage[], { occurrences }: Chains): Placed[] {
  let words = 0;
  let mentions = 0;
  return passages.flatMap((passage) => {
    const starts: number[] = [];
    for (const { length } of passage.sentences) {
      starts.push(words);
      words += length;
    }
    return passage.mentions.map(({ sentence, tokens, head }) => {
      const first = starts[sentence] + tokens[0].index;
      return { first, last: first + tokens.length - 1, head: starts[sentence] + head.index, chain: occurrences[mentions++].chain };
    });
  });
}

function foundMentions({ rows }: CorpusDocument, placed: Placed[]): Chained[] {
  const rowOf = rows.flatMap(({ empty }, row) => (empty ? [] : row));
  return placed.map(({ first, last, head, chain }) => (
    { parts: [{ first: rowOf[first], last: rowOf[last] }], head: rowOf[head] - rowOf[first] + 1, chain }
  ));
}

/** Brackets that the file has twice are one mention. */
function keptMentions({ rows }: CorpusDocument, kept: Map<MarkedMention, Stretch | undefined>, placed: Placed[]): Chained[] {
  const placedAt = new Map(placed.map((mention) => [`${mention.first} ${mention.last}`, mention]));
  const distinct = new Map<string, Chained>();
  for (const [{ parts, head }, words] of kept) {
    const standIn = words && placedAt.get(`${words.first} ${words.last}`);
    distinct.set(JSON.stringify(parts), { parts, head: head ?? (standIn && headPosition(standIn, parts, rows)), chain: standIn?.chain });
  }
  return [...distinct.values()];
}

/** Where the head of the words that stand for a mention lies among the mention's own rows, from 1. */
function headPosition({ head }: Placed, parts: Stretch[], rows: Row[]): number {
  return 1 + parts.flatMap(({ first, last }) => rows.slice(first, last + 1)).findIndex(({ word, empty }) => !empty && word === head);
}
