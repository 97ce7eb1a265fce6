import { antecedentOf, isPhrase, type Occurrence } from '../analysis/chain';
import { confidenceOf, GUESS, UNCLEAR } from '../analysis/confidence';
import type { Finding } from '../analysis/reading';
import { type Markup, percentage, quote } from './markup';

// What a hover says of who a mention is, in words that match how sure that is.

const LEAST_ALTERNATIVE = 0.05;
const MOST_ALTERNATIVES = 3;

type NameFor = (occurrence: Occurrence) => string;

/** That "I" is the narrator needs no antecedent. */
export function confidenceIn(occurrence: Occurrence): number | undefined {
  const { chain, mention } = occurrence;
  return chain.narrator && mention.head.quotation < 0 ? undefined : confidenceOf(occurrence, antecedentOf(occurrence));
}

export function isUnclear(occurrence: Occurrence): boolean {
  return (confidenceIn(occurrence) ?? 1) < UNCLEAR;
}

function partInSpeech({ mention: { pronoun, head } }: Occurrence): string {
  if (head.quotation < 0) return '';
  if (pronoun?.family === 'i') return ', who is speaking';
  return pronoun?.family === 'you' ? ', who is spoken to' : '';
}

function corrected(occurrence: Occurrence, name: string, markup: Markup): string {
  const own = quote(occurrence.mention.text, markup);
  if (occurrence.correction?.refersTo !== null) return `${own} → ${markup.strong(quote(name, markup))}`;
  return `${markup.strong(own)} refers to nothing ${isPhrase(occurrence) ? 'that came before' : 'here'}`;
}

export function answer({ occurrence, whole }: Finding, nameFor: NameFor, markup: Markup): string {
  const { mention, link, chain, correction } = occurrence;
  const own = quote(mention.text, markup);
  const name = nameFor(occurrence);
  const antecedent = antecedentOf(occurrence);
  if (correction) return `${corrected(occurrence, name, markup)} · your correction`;
  if (link.expletive && chain.occurrences.length === 1) return `${markup.strong(own)} refers to nothing here`;
  if (!isPhrase(occurrence) && !chain.narrator && !chain.declaredName && !antecedent) {
    return `${own}: ${link.odds ? 'no clear antecedent' : `no antecedent found${whole ? '' : ' so far'}`}`;
  }
  if (isUnclear(occurrence)) return `${own}: no clear antecedent`;
  if (!antecedent && mention.text.includes(name)) return markup.strong(own);
  const confidence = confidenceIn(occurrence);
  const named = markup.strong(quote(name, markup)) + partInSpeech(occurrence);
  if (confidence === undefined) return `${own} → ${named}`;
  return `${own} → ${confidence < GUESS ? 'perhaps ' : ''}${named} · ${percentage(Math.min(confidence, 0.99))} sure`;
}

export function isNameable({ chain }: Occurrence): boolean {
  return chain.narrator || chain.declaredName !== undefined || chain.occurrences.some(isPhrase);
}

export function speaker({ occurrence, chains: { occurrences } }: Finding, nameFor: NameFor, markup: Markup): string {
  const { index, link, chain } = occurrence;
  const other = link.speaker === undefined ? undefined : occurrences[index - link.speaker];
  return other && other.chain !== chain && isNameable(other) && !isUnclear(other) ? `said by ${quote(nameFor(other), markup)}` : '';
}

/** The other entities that the engine weighed. Where it has no clear answer, its best guess is among them. */
export function alternatives({ occurrence, chains: { occurrences } }: Finding, nameFor: NameFor, markup: Markup): string {
  const { index, link, chain, mention } = occurrence;
  const confidence = confidenceIn(occurrence);
  const answered = !isUnclear(occurrence) && confidence !== undefined;
  if (mention.kind === 'name' || link.expletive || (chain.narrator && !answered)) return '';
  const chances = new Map<string, number>();
  if (confidence !== undefined && !answered) chances.set(nameFor(occurrence), confidence);
  for (const { back, chance } of link.odds?.choices ?? []) {
    const other = occurrences[index - back];
    if (!other || other.chain === chain || !isNameable(other)) continue;
    const name = nameFor(other);
    chances.set(name, Math.min((chances.get(name) ?? 0) + chance, 1 - (confidence ?? 0)));
  }
  const listed = [...chances]
    .filter(([, chance]) => chance >= LEAST_ALTERNATIVE)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_ALTERNATIVES)
    .map(([name, chance]) => `${quote(name, markup)} (${percentage(chance)})`);
  return listed.length ? `${answered ? 'also ' : ''}possible: ${listed.join(', ')}` : '';
}
