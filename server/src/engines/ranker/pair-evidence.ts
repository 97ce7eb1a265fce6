import { branchHolding, governorOf, slotOf, subjectOf } from '../../language/tree';
import { mayBind, needsBinder, syntaxForbids } from '../binding';
import { scCoarse, scRelax1, scRelax2, scStrict } from '../class-agreement';
import { appositive, numberAgreement } from '../pair-features';
import { bucket } from './buckets';
import { isPlausible } from './candidates';
import type { Facts } from './facts';
import { genderMatch } from './natural-gender';
import type { Scene } from './scene';
import { meaningRelation, NAME_RELATIONS, nameRelation, wording, WORDINGS } from './word-relations';

/** A pair has this many features, each with a value below `PAIR_VALUES`. The last value stands for "no antecedent". */
export const PAIR_FEATURES = 24;
export const PAIR_VALUES = 16;

const AGREEMENT = { unknown: 0, true: 1, false: 2 };
const SENTENCES = [1, 2, 3, 4, 5, 7, 10, 15, 25];
const MENTIONS = [0, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 80, 160];
const COUNTS = [1, 2, 3, 4, 6, 9, 14];
const TOKENS = [1, 2, 3, 4, 6, 9, 14, 22];
const SALIENCES = [3, 15, 40, 80, 130, 200, 280, 360, 480];
const LIKENESS = [0.02, 0.1, 0.3, 0.6, 0.85];

export const BINDING = { otherSentence: 0, free: 1, forbidden: 2, bound: 3 } as const;

export function binding({ facts, neighbourhood: { sentenceOf } }: Scene, i: number, j: number): number {
  if (sentenceOf[i] !== sentenceOf[j]) return BINDING.otherSentence;
  const { sentence } = facts[i];
  const swapped = facts[j].isPronoun && !facts[i].isPronoun;
  const pronoun = facts[swapped ? j : i].mention;
  const other = facts[swapped ? i : j].mention;
  if (needsBinder(pronoun)) return mayBind(pronoun, other, sentence) ? BINDING.bound : BINDING.free;
  return syntaxForbids(pronoun, other, sentence) ? BINDING.forbidden : BINDING.free;
}

/**
 * Where the candidate stands in the tree, seen from an anaphor in its sentence. 1: in apposition. 2, 3: around it.
 * 4: its predicate's subject. 5: its sibling. 6 to 8: the subject of a clause above it. 9: elsewhere.
 * 10 to 13: under a head above it, by the branch that leads there.
 */
function treeRelation(scene: Scene, i: number, j: number): number {
  const { sentence, mention: anaphor } = scene.facts[i];
  const candidate = scene.facts[j].mention;
  if (appositive(scene.neighbourhood, j, i)) return 1;
  if (j < i && scene.neighbourhood.nested(i, j)) return candidate.kind === 'coordination' ? 2 : 3;
  const slot = slotOf(candidate.head, sentence);
  if (anaphor.role === 'predicate' && subjectOf(anaphor.head, sentence) === slot) return 4;
  if (anaphor.head.head === candidate.head.head) return 5;
  let above = governorOf(anaphor.head, sentence);
  for (let height = 0; above && height < 3; height++, above = governorOf(above, sentence)) {
    if (subjectOf(above, sentence) === slot) return 6 + height;
  }
  const governor = governorOf(slot, sentence);
  const branch = governor && branchHolding(anaphor.head, governor, sentence);
  if (!branch) return 9;
  return 11 + ['conj', 'ccomp', 'advcl'].indexOf(branch.relation);
}

/** 0: both are narration. 1 to 3: only the candidate is quoted. 4 to 8: only the anaphor is. 9 on: both are. Each by the turns between. */
function quotationRelation(scene: Scene, i: number, j: number): number {
  const own = scene.facts[i].mention.head.quotation;
  const other = scene.facts[j].mention.head.quotation;
  const turns = scene.turnOf[i] - scene.turnOf[j];
  if (own < 0 && other < 0) return 0;
  if (own < 0) return 1 + Math.min(turns, 2);
  if (other < 0) return 4 + Math.min(turns, 4);
  if (turns === 0) return own === other ? 9 : 10;
  return turns < 3 ? 10 + turns : 13 + turns % 2;
}

/** 0 if there is no such mention, then: it is the other one, it has the same words, it differs in words, it differs in gender too. */
function identity({ facts }: Scene, known: number, other: number): number {
  if (known < 0 || other < 0) return 0;
  if (known === other) return 1;
  if (facts[known].key === facts[other].key || (facts[known].mention.name && facts[known].lastWord === facts[other].lastWord)) return 2;
  return facts[known].masculinity * facts[other].masculinity < 0 ? 4 : 3;
}

/** SC_STRICT, SC_COARSE, SC_RELAX1 and SC_RELAX2 take twelve values between them. */
function classAgreement({ mention: a }: Facts, { mention: b }: Facts): number {
  return 4 * (Number(scCoarse(a, b)) + Number(scStrict(a, b))) + 2 * Number(scRelax1(a, b)) + Number(scRelax2(a, b));
}

function classLikeness({ mention: { classes: a } }: Facts, { mention: { classes: b } }: Facts): number {
  return a.PER * b.PER + a.ORG * b.ORG + a.GPE * b.GPE + a.FAC * b.FAC + a.LOC * b.LOC + a.OTHER * b.OTHER;
}

function tokensBetween({ mention: earlier }: Facts, { mention: later }: Facts): number {
  return later.tokens[0].index - earlier.tokens[0].index - earlier.tokens.length;
}

function halved(salience: number, times: number): number {
  return salience / (1 << Math.min(times, 30));
}

/** Shared by all scenes, since a typed array is slow to make. */
let buffer = new Uint8Array();

interface Tally {
  count: number;
  subjects: number;
  salience: number;
  /** The sentence at which the salience was last worked out. */
  sentence: number;
  latest: number;
}

/** The evidence for the pairs of one scene. Ask for its anaphors in order. */
export class PairEvidence {
  /** By key, the mentions before the current anaphor: a first guess at each whole entity. */
  private readonly tallies = new Map<number, Tally>();
  private tallied = 0;

  constructor(private readonly scene: Scene) {}

  /** A row of `PAIR_FEATURES` values for "no antecedent", then one for each candidate. The next call overwrites them. */
  rowsFor(i: number, candidates: number[]): Uint8Array {
    const { scene } = this;
    const { facts, neighbourhood: { sentenceOf, paragraphOf } } = scene;
    this.tallyUpTo(i);
    const anaphor = facts[i];
    const [speaker, addressee] = [scene.speakerOf(i), scene.addresseeOf(i)];
    const ownTally = this.tallies.get(anaphor.key);
    const size = (candidates.length + 1) * PAIR_FEATURES;
    if (buffer.length < size) buffer = new Uint8Array(2 * size);
    const rows = buffer.subarray(0, size).fill(PAIR_VALUES - 1, 0, PAIR_FEATURES - 1);
    rows[PAIR_FEATURES - 1] = 8 + bucket(ownTally?.count ?? 0, COUNTS);
    let at = PAIR_FEATURES;
    let nearerPhrases = 0;
    let nearerPronouns = 0;
    let nearerSubjects = 0;
    for (const j of candidates) {
      const candidate = facts[j];
      const sentences = sentenceOf[i] - sentenceOf[j];
      const tally = this.tallies.get(candidate.key);
      const plausible = isPlausible(anaphor, candidate);
      rows[at++] = bucket(sentences, SENTENCES);
      rows[at++] = bucket(i - j, MENTIONS);
      rows[at++] = Math.min(paragraphOf[i] - paragraphOf[j], 6);
      rows[at++] = sentences ? 0 : 1 + bucket(tokensBetween(candidate, anaphor), TOKENS);
      rows[at++] = sentences ? 0 : treeRelation(scene, i, j);
      rows[at++] = binding(scene, i, j);
      rows[at++] = WORDINGS.indexOf(wording(anaphor, candidate));
      rows[at++] = NAME_RELATIONS.indexOf(nameRelation(anaphor, candidate));
      rows[at++] = meaningRelation(anaphor, candidate);
      rows[at++] = genderMatch(anaphor.masculinity, candidate.masculinity);
      rows[at++] = AGREEMENT[numberAgreement(anaphor.mention, candidate.mention)] + (plausible ? 3 : 0);
      rows[at++] = anaphor.isPronoun || candidate.isPronoun ? 12 : classAgreement(anaphor, candidate);
      rows[at++] = anaphor.isPronoun || candidate.isPronoun ? 6 : bucket(classLikeness(anaphor, candidate), LIKENESS);
      rows[at++] = Number(anaphor.mention.role === candidate.mention.role) + 2 * Number(anaphor.governor === candidate.governor);
      rows[at++] = quotationRelation(scene, i, j);
      rows[at++] = identity(scene, speaker, j);
      rows[at++] = identity(scene, addressee, j) + 5 * Math.min(identity(scene, scene.speakerOf(j), i), 2);
      rows[at++] = identity(scene, speaker, scene.speakerOf(j));
      rows[at++] = bucket(nearerPhrases, COUNTS);
      rows[at++] = Math.min(nearerPronouns, 3) + 4 * Math.min(nearerSubjects, 2);
      rows[at++] = bucket(tally ? halved(tally.salience, sentenceOf[i] - tally.sentence) : 0, SALIENCES);
      rows[at++] = tally?.latest === j ? 0 : 1;
      rows[at++] = bucket(tally?.subjects ?? 0, COUNTS);
      rows[at++] = bucket(tally?.count ?? 0, COUNTS);
      if (!plausible || j > i) continue;
      if (candidate.isPronoun) nearerPronouns++;
      else nearerPhrases++;
      if (!candidate.isPronoun && candidate.mention.role === 'subject') nearerSubjects++;
    }
    return rows;
  }

  private tallyUpTo(end: number): void {
    for (; this.tallied < end; this.tallied++) {
      const { key, salience, mention } = this.scene.facts[this.tallied];
      const sentence = this.scene.neighbourhood.sentenceOf[this.tallied];
      let tally = this.tallies.get(key);
      if (!tally) this.tallies.set(key, tally = { count: 0, subjects: 0, salience: 0, sentence, latest: 0 });
      tally.count++;
      tally.subjects += Number(mention.role === 'subject');
      tally.salience = halved(tally.salience, sentence - tally.sentence) + salience;
      tally.sentence = sentence;
      tally.latest = this.tallied;
    }
  }
}
