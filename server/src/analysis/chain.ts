import type { Span } from '../base/span';
import { type ClassifiedMention, SEMANTIC_CLASSES, type SemanticClass } from '../classes/types';
import type { Link } from '../engines/engine';
import { best, commonest } from './collections';

export const NARRATOR = 'Narrator';

/** A mention at its place in a document. Its span is in the source file. */
export interface Occurrence extends Span {
  mention: ClassifiedMention;
  /** What the engine said of it. A link that the chains refused is left out, with its reasons. */
  link: Link;
  chain: Chain;
  /** Its position in the chain. */
  rank: number;
}

/** All the mentions of one entity. */
export interface Chain {
  occurrences: Occurrence[];
  narrator: boolean;
  /** Whether one of its links leads back beyond the blocks that were joined. */
  cutOff: boolean;
}

/** Moves a span of the mention's passage, such as its core or its head, to the source file. */
export function inSource({ start, mention }: Occurrence, span: Span): Span {
  const shift = start - mention.start;
  return { start: span.start + shift, end: span.end + shift };
}

export function isPhrase(occurrence: Occurrence): boolean {
  return occurrence.mention.kind !== 'pronoun';
}

/** For each mention of a chain, the nearest earlier one that is no pronoun. A pronoun with none has the first later one. */
export function antecedentsIn({ occurrences }: Chain): (Occurrence | undefined)[] {
  const first = occurrences.find(isPhrase);
  let latest: Occurrence | undefined;
  return occurrences.map((occurrence) => {
    if (!isPhrase(occurrence)) return latest ?? first;
    const antecedent = latest;
    latest = occurrence;
    return antecedent;
  });
}

export function antecedentOf(occurrence: Occurrence): Occurrence | undefined {
  return antecedentsIn(occurrence.chain)[occurrence.rank];
}

/** The fullest proper name as it is most often written, else the first full phrase, else the first pronoun. */
export function nameOf({ occurrences, narrator }: Chain): string {
  if (narrator) return NARRATOR;
  const mentions = occurrences.map((occurrence) => occurrence.mention);
  const most = fullness(best(mentions, fullness));
  if (most === 0) return withoutPossessive((occurrences.find(isPhrase) ?? occurrences[0]).mention);
  return commonest(mentions.filter((mention) => fullness(mention) === most).map(withoutPossessive).sort((a, b) => a.length - b.length));
}

/** A title adds to a single word ("Mr. Darcy"), but not to a full name ("Elizabeth Bennet"). */
function fullness({ name }: ClassifiedMention): number {
  if (!name) return 0;
  return name.title && name.words.length === 1 ? 1.5 : name.words.length;
}

function withoutPossessive({ text, tokens }: ClassifiedMention): string {
  const last = tokens[tokens.length - 1];
  return last.tag === 'POS' && tokens.length > 1 ? text.slice(0, -last.word.length).trimEnd() : text;
}

/** The class that its phrases find most probable together. Pronouns say little ("it", "they"), so they count only when alone. */
export function classOf({ occurrences }: Chain): SemanticClass {
  const voters = occurrences.some(isPhrase) ? occurrences.filter(isPhrase) : occurrences;
  return best(SEMANTIC_CLASSES, (name) => voters.reduce((sum, { mention }) => sum + mention.classes[name], 0));
}
