import { antecedentOf, isPhrase, nameOf, type Occurrence } from '../analysis/chain';
import type { Pause } from '../analysis/pause';
import type { Finding } from '../analysis/reading';
import type { Readings } from '../analysis/readings';
import { lastStartingBy } from '../base/collections';
import { capitalised } from '../base/lettering';
import { contains, type Span } from '../base/span';
import { type ClassProbabilities, SEMANTIC_CLASSES, type SemanticClass } from '../classes/types';
import type { Topic } from './corrections/topics';
import type { HoverScope } from './hover-scope';
import { type Markup, percentage, quote } from './markup';
import { alternatives, answer, isUnclear, speaker } from './verdict';

export interface HoverOptions {
  scope: HoverScope;
  markup: Markup;
  /** The line that holds an offset, counted from 1. */
  lineOf(offset: number): number;
  /** The address that starts a correction, for an editor that can follow one from Markdown. */
  linkTo?(topic: Topic): string;
}

interface Hover {
  span: Span;
  text: string;
}

export const CLASS_NAMES: Record<SemanticClass, string> = {
  PER: 'Person', ORG: 'Organization', GPE: 'Country or city', FAC: 'Facility', LOC: 'Location', OTHER: 'Other',
};
const MOST_REASONS = 4;

export async function hover(readings: Readings, offset: number, options: HoverOptions, pause: Pause): Promise<Hover | undefined> {
  const finding = await readings.find(offset, pause);
  if (!finding || !isInScope(finding.occurrence, options.scope)) return undefined;
  const { markup } = options;
  const { occurrence } = finding;
  const nameFor = (mention: Occurrence): string => nameOf(readings.fullestChainOf(mention));
  const details = [place(finding, options), speaker(finding, nameFor, markup), alternatives(finding, nameFor, markup)]
    .filter(Boolean).join(' · ');
  const lines = [
    answer(finding, nameFor, markup),
    capitalised(details),
    reasons(occurrence, markup),
    classes(occurrence.mention.classes),
    offers(occurrence, options),
  ];
  return { span: stretchAround(finding, offset), text: lines.filter(Boolean).join(markup.lineBreak) };
}

function isInScope(occurrence: Occurrence, scope: HoverScope): boolean {
  if (scope === 'pronouns') return !isPhrase(occurrence);
  return scope === 'all' || occurrence.chain.occurrences.length > 1;
}

/** Counts, and the claim to be first, wait until the whole document is known. */
function place({ occurrence, whole }: Finding, { markup, lineOf }: HoverOptions): string {
  const { chain, rank, link } = occurrence;
  const count = chain.occurrences.length;
  const antecedent = antecedentOf(occurrence);
  if (isUnclear(occurrence)) return '';
  if (antecedent) {
    const where = `${antecedent.rank < rank ? 'After' : 'Before'} “${quote(antecedent.mention.text, markup)}”, line ${lineOf(antecedent.start)}`;
    return whole ? `${where} · mention ${rank + 1} of ${count}` : where;
  }
  if (link.expletive || (chain.declaredName && !chain.occurrences.some(isPhrase)) || (!isPhrase(occurrence) && count === 1)) return '';
  if (!whole) return isPhrase(occurrence) && rank === 0 ? 'No earlier mention found so far' : '';
  if (rank > 0) return `Mention ${rank + 1} of ${count}`;
  return count > 1 ? `First mention of ${count}` : 'First mention, and the only one';
}

function reasons({ link, mention, chain, rank, correction }: Occurrence, markup: Markup): string {
  if (correction) return '';
  if (link.reasons?.length) return `Why: ${markup.text(link.reasons.slice(0, MOST_REASONS).join(' · '))}`;
  const joinedByName = mention.name && chain.occurrences.slice(0, rank).some((earlier) => earlier.mention.name);
  return joinedByName ? 'Why: the names match' : '';
}

function classes(probabilities: ClassProbabilities): string {
  return SEMANTIC_CLASSES
    .toSorted((a, b) => probabilities[b] - probabilities[a])
    .map((name) => `${CLASS_NAMES[name]} ${percentage(probabilities[name])}`)
    .join(' · ');
}

function offers(occurrence: Occurrence, { linkTo }: HoverOptions): string {
  if (!linkTo) return '';
  const link = (label: string, topic: Topic): string => `[${label}](${linkTo(topic)} "${label}")`;
  const { correction } = occurrence;
  const second = isPhrase(occurrence) ? [] : [link('Refers to nothing', 'nothing')];
  return [link('Refers to…', 'refersTo'), ...correction ? [link('Take back', 'takeBack')] : second, link('More…', 'menu')].join(' · ');
}

/**
 * The part of a mention around the cursor that belongs to no nested mention.
 * An editor keeps a hover while the mouse stays in its range, and would otherwise never show the nested one's.
 */
function stretchAround({ occurrence, chains: { occurrences } }: Finding, offset: number): Span {
  let { start, end } = occurrence;
  for (let index = lastStartingBy(occurrences, occurrence.end - 1); occurrences[index] !== occurrence; index--) {
    const nested = occurrences[index];
    if (!contains(occurrence, nested)) continue;
    if (nested.end < offset) start = Math.max(start, nested.end + 1);
    else end = Math.min(end, nested.start - 1);
  }
  return { start, end };
}
