import { best, cached, tally } from '../base/collections';
import type { Span } from '../base/span';
import { type ClassifiedMention, type Passage, SEMANTIC_CLASSES, type SemanticClass } from '../classes/types';
import type { Link } from '../engines/engine';
import { isHeOrShe } from '../language/pronouns';
import type { Name } from '../language/types';
import type { Correction } from '../project/format';

export const NARRATOR = 'Narrator';

/** Beside a name that is written this often, a longer one that is written once is likely a misreading: "In August Pierre left". */
const OFTEN = 50;

/** A mention at its place in a document. Its span is in the source file. */
export interface Occurrence extends Span {
  mention: ClassifiedMention;
  passage: Passage;
  /** What the engine said of it. A link that the chains refused is left out, with its reasons. */
  link: Link;
  /** The writer's word on it, which takes the place of the engine's. */
  correction?: Correction;
  chain: Chain;
  /** Its position among all the mentions that were joined, and in its chain. */
  index: number;
  rank: number;
}

/** All the mentions of one entity. */
export interface Chain {
  occurrences: Occurrence[];
  narrator: boolean;
  /** The name that antecedent.json has for it, which the text itself may never use. */
  declaredName?: string;
  /** Whether antecedent.json gives it a person's pronouns. */
  isDeclaredPerson?: boolean;
  /** Whether one of its links leads back beyond the blocks that were joined. */
  cutOff: boolean;
}

// A chain never changes once it is joined, and a heroine's has thousands of mentions.
const ANTECEDENTS = new WeakMap<Chain, (Occurrence | undefined)[]>();
const NAMES = new WeakMap<Chain, string>();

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
  return cached(ANTECEDENTS, occurrence.chain, antecedentsIn)[occurrence.rank];
}

/** The declared name, else the fullest proper name as it is most often written, else the first full phrase, else the first pronoun. */
export function nameOf(chain: Chain): string {
  return chain.declaredName ?? cached(NAMES, chain, chooseName);
}

function chooseName({ occurrences, narrator }: Chain): string {
  const names = occurrences.flatMap(({ mention }) => (mention.name ? writtenName(mention, mention.name) : []));
  if (names.length === 0) return narrator ? NARRATOR : (occurrences.find(isPhrase) ?? occurrences[0]).mention.text;
  const counts = tally(names.map((name) => name.text));
  const countOf = ({ text }: { text: string }): number => counts.get(text) ?? 0;
  const commonestFirst = names.sort((a, b) => countOf(b) - countOf(a));
  const credible = countOf(commonestFirst[0]) > OFTEN ? commonestFirst.filter((name) => countOf(name) > 1) : commonestFirst;
  return best(credible, (name) => name.merit).text;
}

/** The name alone, out of a phrase such as "poor Mr. Darcy's", and how well it would name a chain. */
export function writtenName({ text: phrase }: ClassifiedMention, { title, words }: Name): { text: string; merit: number } {
  const lower = phrase.toLowerCase();
  const last = words[words.length - 1];
  const start = ` ${lower}`.indexOf(` ${title ?? words[0]}`);
  const end = lower.indexOf(last, start + words.slice(0, -1).join(' ').length + (title?.length ?? 0));
  if (start < 0 || end < 0) return { text: phrase, merit: 0 };
  const text = phrase.slice(start, end + last.length);
  // Signatures and headings are often in capitals. A title adds to one word ("Mr. Darcy"), but not to a full name.
  if (text === text.toUpperCase()) return { text, merit: 0.5 };
  return { text, merit: title ? Math.max(words.length - 0.25, 1.5) : words.length };
}

/**
 * The class that its phrases find most probable together. "It" and "they" say little, so they count only when alone.
 * "He" and "she" count beside a name, which may read as a thing: "Sparrow".
 */
export function classOf({ occurrences }: Chain): SemanticClass {
  if (occurrences[0].chain.isDeclaredPerson) return 'PER';
  const isNamed = occurrences.some(({ mention }) => mention.name);
  const telling = occurrences.filter((occurrence) => isPhrase(occurrence) || (isNamed && isHeOrShe(occurrence.mention.pronoun?.family)));
  const voters = telling.length > 0 ? telling : occurrences;
  return best(SEMANTIC_CLASSES, (name) => voters.reduce((sum, { mention }) => sum + mention.classes[name], 0));
}
