import type { Link } from '../engines/engine';
import { isHeOrShe } from '../language/pronouns';
import { isPhrase, type Occurrence } from './chain';

/** Below the first chance an answer should read as a guess. Below the second, a guess would mislead. */
export const GUESS = 0.6;
export const UNCLEAR = 0.3;

const FLOOR = 0.01;
/** In mentions. It lies within a neighbourhood, which is as far as a hover looks for a name. */
const LATELY = 200;

function logOdds(chance: number): number {
  return Math.log((chance + FLOOR) / (1 - Math.min(chance, 1) + FLOOR));
}

/** How sure the engine was of its choice. */
function certainty({ odds }: Link): number {
  return odds?.choices[0].chance ?? 1;
}

/** A chain that was named lately is better known than one of descriptions alone. */
function wasNamedLately({ index, rank, chain: { occurrences } }: Occurrence): boolean {
  for (let at = rank - 1; at >= 0 && index - occurrences[at].index <= LATELY; at--) if (occurrences[at].mention.name) return true;
  return false;
}

/**
 * What tells whether the antecedent that is shown is right. That takes more than a good link:
 * the link may lead to another pronoun, and the phrase may have joined the chain by mistake.
 */
export function confidenceEvidence(occurrence: Occurrence, antecedent: Occurrence): number[] {
  const { index, rank, chain: { occurrences }, link, mention } = occurrence;
  const memberAt = (back: number): Occurrence | undefined => {
    let at = rank;
    while (occurrences[at] && (occurrences[at].index - index + back) * back > 0) at -= Math.sign(back);
    return back !== 0 && occurrences[at]?.index === index - back ? occurrences[at] : undefined;
  };
  let [anyInChain, phraseInChain, onAntecedent] = [0, 0, 0];
  for (const { back, any, phrase } of link.odds?.ranking ?? []) {
    const member = memberAt(back);
    if (!member) continue;
    anyInChain += any;
    phraseInChain += phrase;
    if (member.correction || member.mention.head.lower === antecedent.mention.head.lower) onAntecedent += phrase;
  }
  const partner = memberAt(link.back ?? 0);
  const family = mention.pronoun?.family;
  const isName = antecedent.mention.kind === 'name';
  return [
    1,
    link.back === undefined ? 0 : logOdds(certainty(link)),
    logOdds(anyInChain),
    logOdds(phraseInChain),
    logOdds(onAntecedent),
    (1 - onAntecedent) * logOdds(certainty(antecedent.link)) * Number(!isName),
    partner && !isPhrase(partner) ? (1 - onAntecedent) * logOdds(certainty(partner.link)) : 0,
    Math.log1p(Math.abs(rank - antecedent.rank)),
    Math.log1p(Math.abs(index - antecedent.index)),
    Number(isName),
    Number(wasNamedLately(occurrence)),
    Number(antecedent.mention.parent >= 0),
    Number(antecedent.mention.head.quotation >= 0 && mention.head.quotation < 0),
    Number(/^(?:vocative|modifier|other)$/.test(antecedent.mention.role)),
    Number(antecedent.mention.role === 'predicate' || antecedent.mention.role === 'appositive'),
    Number(antecedent.rank > rank),
    Number(isHeOrShe(family)),
    Number(family === 'it'),
    Number(family === 'they'),
    Number(family === 'they' && antecedent.mention.number === 'singular'),
    Number(mention.pronoun?.person === 1 || mention.pronoun?.person === 2),
    Number(!family),
  ];
}

function chanceFrom(evidence: number[], weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-evidence.reduce((sum, value, i) => sum + value * weights[i], 0)));
}

/** The chance that the antecedent is right, if the engine gives odds. A name is joined by its words, and has none. */
export function confidenceOf(occurrence: Occurrence, antecedent: Occurrence | undefined): number | undefined {
  const { link: { odds }, mention, correction } = occurrence;
  if (correction && antecedent) return 1;
  if (!odds || !antecedent || mention.kind === 'name') return undefined;
  return chanceFrom(confidenceEvidence(occurrence, antecedent), odds.calibration);
}
