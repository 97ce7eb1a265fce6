import { bucket } from './buckets';
import { isPlausible } from './candidates';
import { genderMatch } from './natural-gender';
import { BINDING, binding } from './pair-evidence';
import type { Scene } from './scene';
import { SORT } from './sorts';
import { NAME_RELATIONS, nameRelation, wording, WORDINGS } from './word-relations';

/** An entity has this many features, each with a value below `ENTITY_VALUES`. */
export const ENTITY_FEATURES = 15;
export const ENTITY_VALUES = 32;

const SIZES = [2, 3, 5, 9, 17];
const SIZES_FROM_ONE = [1, ...SIZES];
const SENTENCES = [1, 2, 3, 5, 9, 17];
const SALIENCES = [20, 60, 120, 200, 300, 420, 600];
const [SPEAKS, ADDRESSED, SPOKE_LAST, SPOKE_BEFORE] = [1, 2, 4, 8];

/** The first two features, which count an entity's like pronouns and its subjects, and tell what kind of entity it is. */
export const [BY_PRONOUNS, BY_SUBJECTS] = [0, 1];
/** The kinds for one person who has been neither "he" nor "she", and so may be "they". */
export const [UNGENDERED, UNGENDERED_NAME] = [2, 3];

export function kindAndCount(kind: number, count: number): number {
  return 8 * kind + bucket(count, SIZES_FROM_ONE);
}

/** The nearest earlier phrase among the members, which a reader would be shown; -1 if there is none. */
export function shownAmong({ facts }: Scene, anaphor: number, members: number[]): number {
  return members.reduce((shown, member) => member < anaphor && member > shown && !facts[member].isPronoun ? member : shown, -1);
}

function partInDialogue({ facts, turnOf }: Scene, anaphor: number, member: number): number {
  const { role, sort } = facts[member];
  const turns = turnOf[anaphor] - turnOf[member];
  if (role === 'speaker' || (role === 'quoted' && sort === SORT.I)) return [SPEAKS, SPOKE_LAST, SPOKE_BEFORE][turns] ?? 0;
  return turns === 0 && (role === 'addressee' || (role === 'quoted' && sort === SORT.you)) ? ADDRESSED : 0;
}

/** What all of an entity's mentions together say for or against letting the anaphor in. */
export function entityFeatures(scene: Scene, index: number, members: number[]): number[] {
  const { facts, neighbourhood: { sentenceOf } } = scene;
  const anaphor = facts[index];
  let [samePronouns, otherPronouns, byPhrases, byPronouns, phrases, personal, plural, salience] = [0, 0, 0, 0, 0, 0, 0, 0];
  let [forbidden, named, part, nearest, wordings, names, subjects] = [0, 0, 0, Infinity, 0, 0, 0];
  for (const member of members) {
    if (member === index) continue;
    const other = facts[member];
    const distance = sentenceOf[index] - sentenceOf[member];
    if (member < index) {
      nearest = Math.min(nearest, distance);
      if (distance < 8) salience += other.salience / (1 << distance);
    }
    if (distance === 0 && binding(scene, index, member) === BINDING.forbidden) forbidden = 1;
    part |= partInDialogue(scene, index, member);
    if (other.isPronoun) {
      byPronouns += other.masculinity;
      if (other.key === anaphor.key) samePronouns++;
      else if (other.sort !== SORT.I && other.sort !== SORT.you) otherPronouns++;
      continue;
    }
    phrases++;
    byPhrases += other.masculinity;
    personal += other.mention.classes.PER;
    plural += Number(other.mention.number === 'plural');
    subjects += Number(other.mention.role === 'subject');
    named |= Number(other.sort === SORT.name);
    if (anaphor.isPronoun) continue;
    wordings = Math.max(wordings, WORDINGS.indexOf(wording(anaphor, other)));
    names = Math.max(names, NAME_RELATIONS.indexOf(nameRelation(anaphor, other)));
  }
  const shown = facts[shownAmong(scene, index, members)];
  const clamp = (masculinity: number): number => Math.max(-2, Math.min(2, masculinity));
  const isOnePerson = phrases > 0 && plural === 0 && personal > phrases / 2;
  const kind = isOnePerson && byPronouns === 0 ? UNGENDERED + named : Number(isOnePerson);
  return [
    kindAndCount(kind, samePronouns),
    kindAndCount(kind, subjects),
    4 * bucket(samePronouns, [1, 2, 5]) + bucket(otherPronouns, [1, 2, 5]),
    genderMatch(anaphor.masculinity, clamp(byPhrases)),
    genderMatch(anaphor.masculinity, clamp(byPronouns / 2)) + (byPronouns ? 8 : 0),
    phrases ? 1 + bucket(personal / phrases, [0.1, 0.5, 0.8]) : 0,
    phrases ? 1 + bucket(plural / phrases, [0.01, 0.6]) + (anaphor.mention.number === 'plural' ? 4 : 0) : 0,
    shown ? 2 * shown.sort + Number(isPlausible(anaphor, shown)) : 0,
    forbidden,
    6 * named + bucket(members.length, SIZES),
    bucket(nearest, SENTENCES),
    bucket(salience, SALIENCES),
    part + (anaphor.mention.head.quotation >= 0 ? 16 : 0),
    wordings + 8 * named,
    names,
  ];
}
