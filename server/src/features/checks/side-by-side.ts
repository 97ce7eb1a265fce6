import { words } from '../../base/words';
import { isDefinite } from '../../engines/pair-features';
import { SPEECH_VERBS } from '../../language/speech-verbs';
import { dependentOf, governorOf, slotOf, subjectOf } from '../../language/tree';
import type { Mention, Sentence, Token } from '../../language/types';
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
  // "She had to sit with Ann, and *she* hated it." "Tom stared at Bob. *He* sighed."
  if (isGendered(site)) return favourite.kind === 'pronoun' || !isActor(rival) || isSettledBySense(rival, likeliest, site);
  // "The method compiles the code and runs *it*."
  if (sentence === site.sentence && rival.role === 'subject' && site.occurrence.mention.role !== 'subject') return true;
  if (likeliest.chance > 1 - SLIGHT_CHANCE && !areOnAPar(rival, favourite, site)) return true;
  // "If you change the default in the data, *it* is lost."
  if (SETTINGS.has(prepositionOf(rival.head))) return true;
  // "If the project lacks the file, *it* is not listed." A thing takes over as subject only in a new sentence, and only if it was acted on.
  const mayTakeOver = sentence !== site.sentence && rival.role === 'object' && rival.head.head === favourite.head.head;
  return site.occurrence.mention.gender === 'neuter' && keepsSubject(likeliest, site) && !mayTakeOver;
}

/** Two known things, of which the pronoun could take either's place: "Remove the disk from the drive and clean *it*." */
function areOnAPar(rival: Mention, favourite: Mention, { occurrence: { mention } }: Site): boolean {
  return isDefinite(rival) && isDefinite(favourite) && mention.role === favourite.role;
}

/** "Ann admired Sue because *she* was brave." What is told to someone can be about either, however sure the engine is. */
function isSettledBySense(rival: Mention, { chance, latest: { sentence } }: Candidate, site: Site): boolean {
  return chance > 1 - SLIGHT_CHANCE && sentence === site.sentence && !SPEECH_VERBS.has(verbOf(rival.head, sentence)?.lemma ?? '');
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
