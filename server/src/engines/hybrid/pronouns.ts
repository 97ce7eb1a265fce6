import { isThirdPerson } from '../../language/pronouns';
import type { Mention } from '../../language/types';
import { agrees } from '../agreement';
import { mayBind, needsBinder, syntaxForbids } from '../binding';
import { isExpletive } from '../expletive';
import type { Neighbourhood } from '../neighbourhood';
import { localFactors, type SalienceFactor, salienceFactors, salienceWeight } from '../salience';
import type { Choice, Entities } from './entities';

const EARLIER_SENTENCES = 2;

/** Factors that were earned together. */
interface Award {
  factors: readonly SalienceFactor[];
  sentencesAgo: number;
}

interface Candidate {
  mention: number;
  awards: Award[];
  salience: number;
}

/**
 * The mentions of the pronoun's sentence and the two before it, grouped by entity.
 * Later pronouns are left out: they are not resolved yet, and a link to one could close a cycle.
 */
function entitiesInFocus(pronoun: number, neighbourhood: Neighbourhood, entities: Entities): number[][] {
  const { mentions, sentenceOf } = neighbourhood;
  const groups = new Map<number, number[]>();
  const start = sentenceOf.findLastIndex((sentence) => sentence < sentenceOf[pronoun] - EARLIER_SENTENCES) + 1;
  for (let mention = start; sentenceOf[mention] <= sentenceOf[pronoun]; mention++) {
    if (mention >= pronoun && mentions[mention].kind === 'pronoun') continue;
    if (isExpletive(mentions[mention], neighbourhood.sentenceAround(mention))) continue;
    const entity = entities[mention];
    groups.set(entity, [...groups.get(entity) ?? [], mention]);
  }
  return [...groups.values()];
}

/** The entity's mentions that the pronoun may be linked to. One that fails a filter rules out the rest too. */
function permitted(pronoun: number, entity: readonly number[], neighbourhood: Neighbourhood): readonly number[] {
  const { mentions, sentenceOf } = neighbourhood;
  if (!entity.every((mention) => agrees(mentions[pronoun], mentions[mention]) && neighbourhood.allows(pronoun, mention))) return [];
  const sentence = neighbourhood.sentenceAround(pronoun);
  const local = entity.filter((mention) => sentenceOf[mention] === sentenceOf[pronoun]);
  if (needsBinder(mentions[pronoun])) return local.filter((mention) => mayBind(mentions[pronoun], mentions[mention], sentence));
  return local.some((mention) => syntaxForbids(mentions[pronoun], mentions[mention], sentence)) ? [] : entity;
}

/** An entity earns the factors of all its mentions, each factor once a sentence. */
function awardsOf(entity: readonly number[], pronoun: number, neighbourhood: Neighbourhood): Award[] {
  const { mentions, sentenceOf } = neighbourhood;
  const awards: Award[] = [];
  for (const mention of entity) {
    const sentencesAgo = sentenceOf[pronoun] - sentenceOf[mention];
    const factors = salienceFactors(mentions[mention], neighbourhood.sentenceAround(mention))
      .filter((factor) => !awards.some((award) => award.sentencesAgo === sentencesAgo && award.factors.includes(factor)));
    awards.push({ factors, sentencesAgo });
  }
  return awards;
}

function candidatesIn(entity: readonly number[], pronoun: number, neighbourhood: Neighbourhood): Candidate[] {
  const { mentions } = neighbourhood;
  const members = permitted(pronoun, entity, neighbourhood);
  if (!members.length) return [];
  const shared = awardsOf(entity, pronoun, neighbourhood);
  return members.map((mention) => {
    const awards = [...shared, { factors: localFactors(mentions[pronoun], mentions[mention], mention > pronoun), sentencesAgo: 0 }];
    return { mention, awards, salience: awards.reduce((sum, award) => sum + salienceWeight(award.factors, award.sentencesAgo), 0) };
  });
}

/** The factors that spoke for a candidate, by what each added in all. */
function reasonsFor({ awards }: Candidate): string[] {
  const totals = new Map<SalienceFactor, number>();
  for (const { factors, sentencesAgo } of awards) {
    for (const factor of factors) totals.set(factor, (totals.get(factor) ?? 0) + salienceWeight([factor], sentencesAgo));
  }
  return [...totals].filter(([, weight]) => weight > 0).sort(([, a], [, b]) => b - a).map(([factor]) => factor.description);
}

/** Whether the procedure applies: to a third-person pronoun, a reflexive or a reciprocal. */
export function isResolvedBySalience(mention: Mention): boolean {
  return isThirdPerson(mention) || needsBinder(mention);
}

/** Lappin and Leass's procedure. */
export function resolvePronoun(pronoun: number, neighbourhood: Neighbourhood, entities: Entities): Choice | undefined {
  if (!isResolvedBySalience(neighbourhood.mentions[pronoun])) return undefined;
  const distance = (candidate: Candidate): number => Math.abs(pronoun - candidate.mention);
  const winner = entitiesInFocus(pronoun, neighbourhood, entities)
    .flatMap((entity) => candidatesIn(entity, pronoun, neighbourhood))
    .sort((a, b) => b.salience - a.salience || distance(a) - distance(b))
    .at(0);
  return winner && { partner: winner.mention, reasons: reasonsFor(winner) };
}
