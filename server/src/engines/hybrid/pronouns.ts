import { agrees } from '../agreement';
import { mayBind, needsBinder, syntaxForbids } from '../binding';
import { isExpletive } from '../expletive';
import type { Neighbourhood } from '../neighbourhood';
import { localFactors, type SalienceFactor, salienceFactors, salienceWeight } from '../salience';
import type { Choice, Entities } from './entities';

const EARLIER_SENTENCES = 2;

/** What each factor adds to a candidate's salience. */
type Contributions = Map<SalienceFactor, number>;

interface Candidate {
  mention: number;
  contributions: Contributions;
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
    const entity = entities.of(mention);
    groups.set(entity, [...groups.get(entity) ?? [], mention]);
  }
  return [...groups.values()];
}

/** The entity's mentions that the pronoun may be linked to. One that fails a filter rules out the rest too. */
function permitted(pronoun: number, entity: readonly number[], neighbourhood: Neighbourhood): readonly number[] {
  const { mentions, sentenceOf } = neighbourhood;
  if (!entity.every((mention) => agrees(mentions[pronoun], mentions[mention]))) return [];
  const sentence = neighbourhood.sentenceAround(pronoun);
  const local = entity.filter((mention) => sentenceOf[mention] === sentenceOf[pronoun]);
  if (needsBinder(mentions[pronoun])) return local.filter((mention) => mayBind(mentions[pronoun], mentions[mention], sentence));
  return local.some((mention) => syntaxForbids(mentions[pronoun], mentions[mention], sentence)) ? [] : entity;
}

/** An entity's salience is the sum over its mentions, with each factor counted once a sentence. */
function contributionsOf(entity: readonly number[], pronoun: number, neighbourhood: Neighbourhood): Contributions {
  const { mentions, sentenceOf } = neighbourhood;
  const contributions: Contributions = new Map();
  for (const sentence of new Set(entity.map((mention) => sentenceOf[mention]))) {
    const factors = entity
      .filter((mention) => sentenceOf[mention] === sentence)
      .flatMap((mention) => salienceFactors(mentions[mention], neighbourhood.sentenceAround(mention)));
    for (const factor of new Set(factors)) {
      contributions.set(factor, (contributions.get(factor) ?? 0) + salienceWeight([factor], sentenceOf[pronoun] - sentence));
    }
  }
  return contributions;
}

function candidatesIn(entity: readonly number[], pronoun: number, neighbourhood: Neighbourhood): Candidate[] {
  const { mentions } = neighbourhood;
  const members = permitted(pronoun, entity, neighbourhood);
  if (!members.length) return [];
  const shared = contributionsOf(entity, pronoun, neighbourhood);
  return members.map((mention) => {
    const contributions = new Map(shared);
    for (const factor of localFactors(mentions[pronoun], mentions[mention], mention > pronoun)) contributions.set(factor, factor.weight);
    return { mention, contributions, salience: [...contributions.values()].reduce((a, b) => a + b) };
  });
}

function reasonsFor({ contributions }: Candidate): string[] {
  return [...contributions].filter(([, weight]) => weight > 0).sort(([, a], [, b]) => b - a).map(([factor]) => factor.description);
}

/** Lappin and Leass's procedure, for a third-person pronoun, a reflexive or a reciprocal. */
export function resolvePronoun(pronoun: number, neighbourhood: Neighbourhood, entities: Entities): Choice | undefined {
  const mention = neighbourhood.mentions[pronoun];
  if (!needsBinder(mention) && (mention.pronoun?.person !== 3 || mention.pronoun.form === 'demonstrative')) return undefined;
  const distance = (candidate: Candidate): number => Math.abs(pronoun - candidate.mention);
  const winner = entitiesInFocus(pronoun, neighbourhood, entities)
    .flatMap((entity) => candidatesIn(entity, pronoun, neighbourhood))
    .sort((a, b) => b.salience - a.salience || distance(a) - distance(b))
    .at(0);
  return winner && { partner: winner.mention, reasons: reasonsFor(winner) };
}
