import { softmax } from '../../base/softmax';
import type { Ranked } from '../engine';
import { isSpeechRole } from './candidates';
import { Entities } from './entities';
import { ENTITY_FEATURES, ENTITY_VALUES, entityFeatures } from './entity-evidence';
import type { Scene } from './scene';
import { Sequel, SEQUEL_FEATURES } from './sequel';
import { SORT, SORTS } from './sorts';

const MOST_OPTIONS = 5;
const LEAST_CHANCE = 0.01;
/** Keeps the logarithm of a pruned candidate's chance finite. */
const FLOOR = 0.002;
/** What "they" gains for a character who is declared to go by it. More would take a plural's pronouns in its own sentence. */
const DECLARED_THEY = 2;

/** Each sort of anaphor has its own row of weights: these three, then one for each value of each sequel and entity feature. */
const [ANY, PHRASE, NEW, SEQUEL] = [0, 1, 2, 3];
const ENTITY = SEQUEL + SEQUEL_FEATURES * ENTITY_VALUES;
const DECODER_ROW = ENTITY + ENTITY_FEATURES * ENTITY_VALUES;

export function entityPlace(sort: number, feature: number, value: number): number {
  return sort * DECODER_ROW + ENTITY + feature * ENTITY_VALUES + value;
}

/** The weights that take the geometric mean of the network's two chances, and nothing else. */
export function untrainedWeights(): Float32Array {
  return new Float32Array(SORTS.length * DECODER_ROW).map((_, at) => at % DECODER_ROW <= PHRASE ? 0.5 : 0);
}

/** How much each kind of feature counts. A network that reads the words needs the entity's less, and its sequel is worth more. */
export type Shares = Record<'entity' | 'sequel', number>;

export const AS_LEARNED: Shares = { entity: 1, sequel: 1 };

export interface DecoderModel {
  weights: Float32Array;
  shares: Shares;
  /** By sort, what is added to the score of starting a new entity. */
  caution: number[];
}

/** An entity that the anaphor could join, or the new one that it could start. */
export interface Option {
  /** The member that the network likes best; the anaphor itself for a new entity. */
  partner: number;
  members: number[];
  any: number;
  phrase: number;
  sequel: number[];
  /** After the entity as a whole has been weighed. */
  chance: number;
}

export interface Decision {
  anaphor: number;
  /** The likeliest first. */
  options: Option[];
}

/** Visits an option's evidence: each value, with the place of its weight. */
export function forEachTerm(
  scene: Scene, anaphor: number, option: Option, visit: (place: number, value: number) => void, shares = AS_LEARNED,
): void {
  const { sort } = scene.facts[anaphor];
  const row = sort * DECODER_ROW;
  visit(row + ANY, Math.log(option.any + FLOOR));
  visit(row + PHRASE, Math.log(option.phrase + FLOOR));
  option.sequel.forEach((value, i) => value && visit(row + SEQUEL + i * ENTITY_VALUES + value, shares.sequel));
  if (option.partner === anaphor) visit(row + NEW, shares.entity);
  else entityFeatures(scene, anaphor, option.members).forEach((value, i) => visit(entityPlace(sort, i, value), shares.entity));
}

function isDeclaredThey({ facts }: Scene, anaphor: number, { members }: Option): boolean {
  return facts[anaphor].sort === SORT.they && members.some((member) => facts[member].mention.takes?.includes('they'));
}

function scoreOf({ weights, shares, caution }: DecoderModel, scene: Scene, anaphor: number, option: Option): number {
  let score = option.partner === anaphor ? caution[scene.facts[anaphor].sort] : 0;
  if (scene.neighbourhood.isGuided && isDeclaredThey(scene, anaphor, option)) score += DECLARED_THEY;
  forEachTerm(scene, anaphor, option, (place, value) => score += weights[place] * value, shares);
  return score;
}

function optionOf(partner: number, members: number[], any = 0, phrase = 0): Option {
  return { partner, members, any, phrase, sequel: [], chance: 1 };
}

/** Sums the candidates' chances by entity. */
function optionsOf(anaphor: number, ranking: Ranked[], entities: Entities): Option[] {
  const [none, ...candidates] = ranking;
  const options = new Map<number, Option>();
  for (const { back, any, phrase } of candidates.sort((a, b) => b.any + b.phrase - a.any - a.phrase)) {
    const entity = entities.firstOf(anaphor - back);
    const option = options.get(entity) ?? optionOf(anaphor - back, entities.membersOf(entity));
    option.any += any;
    // "No phrase in sight" says nothing against an entity whose phrases lie further back.
    option.phrase += phrase + none.phrase * any;
    options.set(entity, option);
  }
  return [optionOf(anaphor, [], none.any, none.phrase * none.any), ...options.values()]
    .filter(({ any, phrase }) => any + phrase > LEAST_CHANCE)
    .sort((a, b) => b.any + b.phrase - a.any - a.phrase)
    .slice(0, MOST_OPTIONS);
}

/** Joins each mention of the last passage to its likeliest entity. "I" and "you" come last, when their speakers are known. */
export function decode(model: DecoderModel, scene: Scene, rankings: Ranked[][]): Decision[] {
  const { facts, neighbourhood: { first } } = scene;
  const entities = new Entities(scene);
  const decide = (anaphor: number): Decision => {
    const options = optionsOf(anaphor, rankings[anaphor - first], entities);
    if (options.length > 1) {
      const sequel = new Sequel(scene, rankings, entities, anaphor);
      for (const option of options) if (option.partner !== anaphor) option.sequel = sequel.features(option.partner);
      softmax(options.map((option) => scoreOf(model, scene, anaphor, option))).forEach((chance, i) => options[i].chance = chance);
      options.sort((a, b) => b.chance - a.chance);
    }
    entities.merge(anaphor, options[0].partner);
    return { anaphor, options };
  };
  const decisions = rankings.map((_, own) => isSpeechRole(facts[first + own]) ? undefined : decide(first + own));
  return decisions.map((decision, own) => decision ?? decide(first + own));
}
