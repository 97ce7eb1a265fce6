import { isPhrase, nameOf, type Occurrence } from '../../analysis/chain';
import { GUESS } from '../../analysis/confidence';
import type { Pause } from '../../analysis/pause';
import type { Readings } from '../../analysis/readings';
import { shorten } from '../../base/display';
import { contains, type Span } from '../../base/span';
import { PLAIN_TEXT } from '../markup';
import { confidenceIn, isNameable, isUnclear } from '../verdict';

const LONGEST_NAME = 28;

/** In characters. Some editors ask for a whole book's hints, which would keep a language model busy for minutes. */
const WIDEST_VIEW = 60_000;

interface Hint {
  offset: number;
  label: string;
}

/** Names each pronoun's referent in a stretch of the text, as the hover does. A guess has a question mark. */
export async function hints(readings: Readings, stretch: Span, pause: Pause): Promise<Hint[]> {
  const first = await firstMentionIn(readings, stretch, pause);
  if (first === undefined) return [];
  const reading = stretch.end - stretch.start > WIDEST_VIEW ? readings.sketch(first) : readings.final;
  const finding = await reading.find(first, pause, stretch.end - first);
  return (finding?.chains.occurrences ?? [])
    .filter((occurrence) => contains(stretch, occurrence) && !isPhrase(occurrence) && isNameable(occurrence) && !isUnclear(occurrence))
    .map((pronoun) => ({ offset: pronoun.end, label: labelOf(pronoun, readings) }));
}

function labelOf(pronoun: Occurrence, readings: Readings): string {
  const name = PLAIN_TEXT.text(shorten(nameOf(readings.fullestChainOf(pronoun)), LONGEST_NAME));
  return (confidenceIn(pronoun) ?? 1) < GUESS ? `${name}?` : name;
}

async function firstMentionIn({ final: { parsed } }: Readings, { start, end }: Span, pause: Pause): Promise<number | undefined> {
  for (let index = parsed.blockAt(start); parsed.blocks[index]?.start < end; index++) {
    const [mention] = (await parsed.passage(index, pause)).mentions;
    if (mention) return parsed.blocks[index].start + mention.start;
  }
  return undefined;
}
