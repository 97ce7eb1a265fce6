import { antecedentOf, type Chain, isPhrase, type Occurrence } from '../../analysis/chain';
import { contains } from '../../base/span';
import { words } from '../../base/words';
import type { ClassifiedMention } from '../../classes/types';
import { agrees } from '../../engines/agreement';
import { syntaxForbids } from '../../engines/binding';
import { masculinityOfNoun } from '../../engines/ranker/natural-gender';
import { isCode } from '../../language/tokens';
import { dependentOf } from '../../language/tree';
import type { Sentence } from '../../language/types';
import { isInOtherItem } from './outline';
import { isGendered } from './pronouns';
import type { Site } from './site';

/** Mentions in these roles describe something or address someone, and no reader takes them for what a pronoun means. */
const BACKGROUND_ROLES = words('modifier predicate appositive vocative');

/** The prepositions and nouns of phrases that name nothing: "by default", "in such a way". */
const OPEN_SET_PHRASES = words('at by for in');
const IN_SET_PHRASES = words('addition case contrast default example fact instance manner moment order practice progress purpose reason time way while');

/** In mentions of one chain: how far back a name is sought for a pronoun. */
const LATELY = 30;
const FAIR_CHANCE = 0.1;

/** Something that a reader could take a pronoun to mean. */
export interface Candidate {
  /** Its last mention before the pronoun, which may be a pronoun too. */
  latest: Site;
  /** The words that name it. */
  phrase: Site;
  /** By the engine's network, which knows nothing of the writer's corrections. Zero with an engine that gives no odds. */
  chance: number;
}

/** The recent mentions of a pronoun's own section and item that agree with it, the nearest first. A heading stands apart. */
export function agreeingWith(site: Site): Site[] {
  return site.recent().filter(({ place, block, occurrence }) => place.section === site.place.section && !isInOtherItem(site.place, place)
    && (block.kind !== 'heading' || block === site.block) && mayMatch(site, occurrence));
}

/** Agreement takes "the client" for a person. Where the engine finds that it can be an "it", it can. */
function mayMatch(site: Site, { mention, chain }: Occurrence): boolean {
  const { mention: pronoun } = site.occurrence;
  return agrees(pronoun, isGendered(site) ? withoutStereotype(mention) : mention)
    || (pronoun.pronoun?.family === 'it' && mention.kind === 'nominal' && mention.number !== 'plural' && chanceOf(site, chain) >= FAIR_CHANCE);
}

/** The gender counts make every doctor a man. A reader does not. */
function withoutStereotype(mention: ClassifiedMention): ClassifiedMention {
  return mention.kind === 'nominal' && masculinityOfNoun(mention.head.lemma) === 0 ? { ...mention, gender: 'unknown' } : mention;
}

/** One for each thing that those mentions speak of and that grammar allows, the likeliest first. */
export function candidatesOf(site: Site): Candidate[] {
  const { mention: pronoun, chain: chosen } = site.occurrence;
  const agreeing = agreeingWith(site);
  const forbidden = agreeing
    .filter(({ sentence, occurrence }) => sentence === site.sentence && syntaxForbids(pronoun, occurrence.mention, sentence));
  // The "him" of "Tom rose, and he thanked him" cannot be "he", and so cannot be Tom. The engine's choice stays, in case the parser erred.
  const ruledOut = new Set(forbidden.map(({ occurrence }) => occurrence.chain).filter((chain) => chain !== chosen));
  const candidates = new Map<Chain, Candidate>();
  for (const latest of agreeing) {
    const { chain } = latest.occurrence;
    if (candidates.has(chain) || ruledOut.has(chain) || forbidden.includes(latest) || isBackground(latest)) continue;
    const phrase = phraseFor(latest.occurrence);
    if (phrase) candidates.set(chain, { latest, phrase: site.of(phrase), chance: chanceOf(site, chain) });
  }
  const merit = ({ latest, chance }: Candidate): number => chance + Number(latest.occurrence.chain === chosen);
  return [...candidates.values()]
    .sort((a, b) => merit(b) - merit(a))
    .filter((candidate, rank, all) => !all.slice(0, rank).some(({ phrase }) => readAlike(candidate.phrase.occurrence, phrase.occurrence)));
}

/** A label, as in "Timeout: how long to wait", names what its description names again. "During parsing" only says when. */
export function isBackground({ occurrence: { mention: { role, head, tokens: [first] } }, following, sentence }: Site): boolean {
  const isLabel = first.index === 0 && (/^[:—-]$/.test(following.at(0)?.word ?? '') || (head === first && isEntry(sentence)));
  const isSetPhrase = IN_SET_PHRASES.has(head.lower) && OPEN_SET_PHRASES.has(dependentOf(head, 'case')?.lower ?? '');
  const isActivity = first === head && head.word.endsWith('ing') && head.word === head.lower && role !== 'subject';
  return BACKGROUND_ROLES.has(role) || isLabel || isSetPhrase || isActivity;
}

/** A line of a reference, which opens with the name that it describes: "`timeout` {number} How long to wait." */
export function isEntry([term, next]: Sentence): boolean {
  return isCode(term) && /^[\p{Lu}:—{(-]/u.test(next?.word ?? '');
}

/** For a rule that wants a noun whichever is meant: the antecedent, and the other candidates that have a fair chance. */
export function likelyPhrases(site: Site): Site[] {
  const antecedent = phraseFor(site.occurrence);
  const { chain } = site.occurrence;
  const others = candidatesOf(site).filter(({ chance, latest }) => chance >= FAIR_CHANCE && latest.occurrence.chain !== chain);
  return [...antecedent ? [site.of(antecedent)] : [], ...others.map(({ phrase }) => phrase)];
}

/** The phrase by which a reader knows what a mention stands for. For a pronoun, a name is better than a description. */
export function phraseFor(occurrence: Occurrence): Occurrence | undefined {
  if (isPhrase(occurrence)) return occurrence;
  const { chain, rank } = occurrence;
  const phrases = chain.occurrences.slice(Math.max(0, rank - LATELY), rank)
    .filter((other) => isPhrase(other) && !BACKGROUND_ROLES.has(other.mention.role));
  return phrases.findLast(({ mention }) => mention.name) ?? phrases.at(-1) ?? antecedentOf(occurrence);
}

function chanceOf(site: Site, chain: Chain): number {
  const members = site.occurrence.link.odds?.ranking.filter(({ back }) => back > 0 && site.before(back)?.occurrence.chain === chain) ?? [];
  return members.reduce((sum, { any, phrase }) => sum + (any + phrase) / 2, 0);
}

/** Two phrases leave a reader no choice to make if they have the same words, or if one is only a part of the other. */
function readAlike(one: Occurrence, other: Occurrence): boolean {
  const [own, others] = [one, other].map(({ mention }) => mention.tokens.filter(({ tag }) => /^(?:NN|JJ|CD)/.test(tag)).map(({ lemma }) => lemma));
  const saysNoMore = (few: string[], many: string[]): boolean => few.every((lemma) => many.includes(lemma));
  return isPart(one, other) || isPart(other, one)
    || (one.mention.head.lemma === other.mention.head.lemma && (saysNoMore(own, others) || saysNoMore(others, own)));
}

/** "York" in "New York", "the file" in "the file's name", and "the files" in "some of the files". */
function isPart(part: Occurrence, whole: Occurrence): boolean {
  const { mention: { kind, head } } = whole;
  const isOwningThing = part.mention.role === 'possessor' && part.mention.firstClass !== 'PER';
  return contains(whole, part) && (kind !== 'nominal' || !head.tag.startsWith('NN') || isOwningThing);
}

export function isPerson({ phrase: { occurrence: { mention } } }: Candidate): boolean {
  return mention.firstClass === 'PER' || mention.entity === 'person';
}

/** Readers expect a subject to stay the subject. */
export function keepsSubject({ latest }: Candidate, site: Site): boolean {
  return [latest, site].every(({ occurrence }) => occurrence.mention.role === 'subject');
}
