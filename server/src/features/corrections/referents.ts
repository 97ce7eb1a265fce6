import { type Chain, classOf, inSource, isPhrase, nameOf, type Occurrence } from '../../analysis/chain';
import { nameFrom } from '../../analysis/name-words';
import type { Finding } from '../../analysis/reading';
import { best } from '../../base/collections';
import { isNarrator } from '../../language/pronouns';
import { nameKey } from '../../project/characters';
import type { Guidance } from '../../project/format';
import { isQuote, quoteAt } from '../../project/quotes';
import { maySpanFiles } from '../manuscript/characters';

/** A mention that the writer wants to say something of. */
export interface Site extends Finding {
  text: string;
  /** Of the file, in its project. */
  path: string;
  guidance: Guidance;
  /** A mention's chain in as much of the document as is known. */
  fullestChainOf(occurrence: Occurrence): Chain;
}

/** Someone or something that a correction can point to. */
export interface Referent {
  label: string;
  /** Whether antecedent.json can call it by its label. If not, its nearest phrase is quoted. */
  isNamed: boolean;
  /** Absent for a listed character who is not in the text nearby. */
  nearest?: Occurrence;
}

const MOST_DESCRIPTIONS = 25;
/** What comes later is seldom meant, so it counts as this many times as far away. */
const LATER_WEIGHT = 4;

export function quoteOf({ text }: Site, occurrence: Occurrence): string {
  return quoteAt(text, inSource(occurrence, occurrence.mention.core));
}

export function writtenFor(site: Site, { label, isNamed, nearest }: Referent): string {
  return isNamed || !nearest ? label : quoteOf(site, nearest);
}

export function referentAt(site: Site, nearest: Occurrence): Referent {
  const chain = site.fullestChainOf(nearest);
  const label = nameOf(chain);
  const { title, words } = nameFrom(label);
  const isInText = chain.occurrences.some(({ mention: { name } }) => name && name.title === title && name.words.join() === words.join());
  return { label, nearest, isNamed: (isInText || chain.declaredName !== undefined) && !isQuote(label) };
}

export function isPerson({ nearest }: Referent): boolean {
  return !nearest || nearest.chain.narrator || nearest.chain.declaredName !== undefined || classOf(nearest.chain) === 'PER';
}

/** All that a mention could be said to refer to: what the engine weighed, then the names nearest first, then the descriptions nearby. */
export function referentsFor(site: Site): Referent[] {
  const { occurrence, chains: { chains, occurrences }, guidance: { characters = [] } } = site;
  const weighed = new Set(occurrence.link.odds?.choices.map(({ back }) => occurrences[occurrence.index - back]?.chain));
  const distance = ({ index }: Occurrence): number => Math.max(occurrence.index - index, LATER_WEIGHT * (index - occurrence.index));
  const nearest = chains
    .map((chain) => chain.occurrences.filter((other) => other !== occurrence && (isPhrase(other) || isNarrator(other.mention))))
    .flatMap((phrases) => (phrases.length > 0 ? best(phrases, (phrase) => -distance(phrase)) : []))
    .sort((a, b) => distance(a) - distance(b));
  const named = nearest.filter(({ chain }) => maySpanFiles(chain));
  const inOrder = new Set([...nearest.filter(({ chain }) => weighed.has(chain)), ...named, ...nearest.slice(0, MOST_DESCRIPTIONS)]);
  const listed = characters.map(({ name }) => ({ label: name, isNamed: true }));
  const referents = [...[...inOrder].map((phrase) => referentAt(site, phrase)), ...listed];
  const keys = referents.map(({ label, isNamed }) => isNamed && nameKey(label));
  return referents.filter(({ isNamed }, index) => !isNamed || keys.indexOf(keys[index]) === index);
}
