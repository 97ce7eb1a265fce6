import type { Occurrence } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import type { Reading } from '../../analysis/reading';
import type { Sentence, Token } from '../../language/types';
import type { Block } from '../../text/block';
import { type Place, placeAfter, TOP } from './outline';

/** A mention, with all that the rules ask of its surroundings. */
export class Site {
  /** @param position How many of the document's sentences come before its own. */
  constructor(
    readonly occurrence: Occurrence,
    readonly block: Block,
    readonly place: Place,
    private readonly position: number,
    private readonly all: readonly Site[],
  ) {}

  get sentence(): Sentence {
    return this.occurrence.passage.sentences[this.occurrence.mention.sentence];
  }

  /** The rest of its sentence. */
  get following(): Token[] {
    const { tokens } = this.occurrence.mention;
    return this.sentence.slice(tokens[0].index + tokens.length);
  }

  /** The site of the smallest mention that holds this one. */
  get around(): Site | undefined {
    const { index, mention, passage: { mentions } } = this.occurrence;
    return mention.parent < 0 ? undefined : this.all[index - mentions.indexOf(mention) + mention.parent];
  }

  /** The site of another mention in the same document. */
  of({ index }: Occurrence): Site {
    return this.all[index];
  }

  /** The site of the mention that stands so many before it. */
  before(back: number): Site | undefined {
    return this.all[this.occurrence.index - back];
  }

  /** Zero within one sentence. */
  sentencesSince(earlier: Site): number {
    return this.position - earlier.position;
  }

  /** From head to head, for a mention in its own sentence or the one before. */
  tokensSince({ sentence, occurrence }: Site): number {
    return this.occurrence.mention.head.index - occurrence.mention.head.index + (sentence === this.sentence ? 0 : sentence.length);
  }

  /** The mentions before it in its own sentence and the one before that, the nearest first. A reader has these in mind. */
  recent(): Site[] {
    const { index } = this.occurrence;
    let first = index;
    while (first > 0 && this.sentencesSince(this.all[first - 1]) <= 1) first--;
    return this.all.slice(first, index).reverse();
  }
}

export async function sitesIn(reading: Reading, pause: Pause): Promise<Site[]> {
  const { parsed } = reading;
  const { occurrences } = await reading.whole(pause);
  const sites: Site[] = [];
  let [place, position, end] = [TOP, 0, 0];
  for (const [index, block] of parsed.blocks.entries()) {
    await pause();
    const { mentions, sentences } = await parsed.passage(index, pause);
    place = placeAfter(place, block, parsed.text.slice(end, block.start));
    for (const { sentence } of mentions) sites.push(new Site(occurrences[sites.length], block, place, position + sentence, sites));
    [position, end] = [position + sentences.length, block.end];
  }
  return sites;
}
