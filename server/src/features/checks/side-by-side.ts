import { words } from '../../base/words';
import { isDefinite } from '../../engines/pair-features';
import { dependentOf, governorOf, slotOf, subjectOf } from '../../language/tree';
import type { Mention, Role, Sentence, Token } from '../../language/types';
import { type Candidate, isPerson, keepsSubject } from './candidates';
import { isGendered, isPossessive } from './pronouns';
import type { Site } from './site';

/** Below this, the engine has all but ruled a candidate out. */
const SLIGHT_CHANCE = 0.03;

/** In tokens before the pronoun. */
const JUST_BEFORE = 8;

const ACTORS = words('subject object indirect agent');
const GOALS = words('to from into');
const SETTINGS = words('at in on within');

/** Whether two of a kind are arguments of one verb, just before the pronoun: "Tom told Bob that *he*". */
export function standSideBySide(rival: Candidate, likeliest: Candidate, site: Site): boolean {
  // In "Ann told her sister", it is "Ann" that stands beside the sister, and not "her".
  const ownsRival = isPossessive(likeliest.latest) && likeliest.latest.around === rival.phrase;
  if (ownsRival) return standSideBySide(rival, { ...likeliest, latest: likeliest.phrase }, site);
  const { sentence } = rival.phrase;
  const { pronoun } = site.occurrence.mention;
  const pair = [rival.phrase, likeliest.latest].sort((a, b) => a.occurrence.index - b.occurrence.index);
  const mentions = pair.map(({ occurrence }) => occurrence.mention);
  if (sentence !== likeliest.latest.sentence || site.tokensSince(pair[1]) > JUST_BEFORE || !mentions.every(isSpecific)) return false;
  if (isPossessive(site) || (pronoun?.family === 'they' && isPerson(rival) !== isPerson(likeliest))) return false;
  if (rival.chance < SLIGHT_CHANCE && isOutshone(rival, likeliest, site)) return false;
  const [first, second] = mentions.map(({ head }) => head);
  const verb = verbOf(second, sentence);
  return verb !== undefined && slotOf(first, sentence) !== slotOf(second, sentence)
    && (verbOf(first, sentence) === verb || subjectOf(verb, sentence) === first);
}

function isActor({ role }: Mention): boolean {
  return ACTORS.has(role);
}

/** One particular person or thing, unlike the nouns of "at startup" and "a while ago". */
function isSpecific(mention: Mention): boolean {
  const [{ lower, tag }] = mention.tokens;
  return mention.kind !== 'nominal' || lower === 'the' || tag === 'PRP$' || (tag === 'DT' && isActor(mention));
}

/** Whether grammar itself puts the likeliest in front. */
function isOutshone({ phrase: { occurrence: { mention: rival } } }: Candidate, likeliest: Candidate, site: Site): boolean {
  const { sentence, occurrence: { mention: favourite } } = likeliest.latest;
  const { role, number, gender } = site.occurrence.mention;
  // "She had to sit with Ann, and *she* hated it." "Tom stared at Bob. *He* sighed."
  if (isGendered(site) || (number === 'plural' && isPerson(likeliest))) {
    return favourite.kind === 'pronoun' || !isActor(rival) || isSettledByReason(likeliest, site);
  }
  // "The method compiles the code and runs *it*."
  if (sentence === site.sentence && rival.role === 'subject' && role !== 'subject') return true;
  const areKnown = isDefinite(rival) && isDefinite(favourite);
  if (areKnown && sentence === site.sentence && mayChangePlaces(rival, favourite, role)) return false;
  if (isSure(likeliest) && !(areKnown && role === favourite.role)) return true;
  // "If you change the default in the data, *it* is lost."
  if (SETTINGS.has(prepositionOf(rival.head))) return true;
  // "If the project lacks the file, *it* is not listed." A thing takes over as subject only in a new sentence, and only if it was acted on.
  const mayTakeOver = sentence !== site.sentence && rival.role === 'object' && rival.head.head === favourite.head.head;
  return gender === 'neuter' && keepsSubject(likeliest, site) && !mayTakeOver;
}

function isSure({ chance }: Candidate): boolean {
  return chance > 1 - SLIGHT_CHANCE;
}

/** "The car hit the van, but *it* went on." "Put the cup on the tray and wash *it*." "If the pump is joined to the valve, *it* opens." */
function mayChangePlaces(rival: Mention, favourite: Mention, role: Role): boolean {
  return role === rival.role || (role === favourite.role && (role === 'object' || GOALS.has(prepositionOf(rival.head))));
}

/** "Ann admired Sue because *she* was brave." A reason tells whom it is about. What is only told to someone, or timed, does not. */
function isSettledByReason(likeliest: Candidate, { sentence, occurrence: { mention: { head } } }: Site): boolean {
  return isSure(likeliest) && sentence[head.index - 1]?.lower === 'because';
}

/** The parser hangs the "to the server" of "send a file to the server" on the verb or on the file. */
function verbOf(noun: Token, sentence: Sentence): Token | undefined {
  const governor = governorOf(slotOf(noun, sentence), sentence);
  if (governor?.relation === 'obj' && GOALS.has(prepositionOf(noun))) return verbOf(governor, sentence);
  return governor?.tag.startsWith('VB') ? governor : undefined;
}

function prepositionOf(noun: Token): string {
  return dependentOf(noun, 'case')?.lower ?? '';
}
