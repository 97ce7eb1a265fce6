// Which second candidates lead a willing reader astray. The engine's doubt about something in the background does not,
// and its certainty is no excuse where two stand side by side.
import { words } from '../../base/words';
import { dependentOf, governorOf, slotOf, subjectOf } from '../../engines/syntax';
import type { Mention, Sentence, Token } from '../../language/types';
import { type Candidate, isPerson } from './candidates';
import type { Site } from './site';

const REAL_CHANCE = 0.15;
const SLIGHT_CHANCE = 0.03;

/** In tokens before the pronoun. */
const JUST_BEFORE = 8;
const IN_MIND = 30;

const GOALS = words('to from into');
const ACTORS = words('subject object indirect agent');

export function misleads(rival: Candidate, likeliest: Candidate, site: Site): boolean {
  const { gender } = site.occurrence.mention;
  const isOfPerson = gender === 'masculine' || gender === 'feminine';
  if (isSettledBySubject(isOfPerson ? [likeliest] : [likeliest, rival], site)) return false;
  if (isOfPerson && !stealsScene(rival, likeliest, site)) return false;
  return rival.chance >= REAL_CHANCE || standSideBySide(rival, likeliest, site);
}

/** "The server sends the client *its* key." A possessive is read as belonging to its clause's subject, if that fits. */
function isSettledBySubject(owners: Candidate[], { occurrence: { mention: { head, pronoun } }, sentence }: Site): boolean {
  const subject = pronoun?.form === 'possessive' && subjectAbove(head, sentence);
  return owners.some(({ latest }) => latest.occurrence.mention.head === subject);
}

/** A sentence that holds the antecedent, or whose own subject fits, has left the last sentence's nouns behind. */
export function leavesBehind({ latest: rival }: Candidate, { latest: likeliest }: Candidate, { sentence }: Site): boolean {
  return rival.sentence !== likeliest.sentence && (likeliest.sentence === sentence || rival.occurrence.mention.role === 'subject');
}

/** A reader follows one person from "she" to "she", and loses the thread only where another has just been brought on by name. */
function stealsScene({ phrase }: Candidate, likeliest: Candidate, site: Site): boolean {
  const { head, tokens: [first] } = phrase.occurrence.mention;
  const isInOneVoice = Math.min(head.quotation, 0) === Math.min(site.occurrence.mention.head.quotation, 0);
  const isInSubject = [phrase, phrase.around].some((other) => other?.occurrence.mention.role === 'subject');
  return isInOneVoice && tokensSince(phrase, site) <= IN_MIND && !/^an?$/.test(first.lower)
    && (isInSubject || site.sentencesSince(likeliest.phrase) <= 1);
}

function subjectAbove(token: Token, sentence: Sentence): Token | undefined {
  const governor = governorOf(token, sentence);
  return governor && (subjectOf(governor, sentence) ?? subjectAbove(governor, sentence));
}

function tokensSince({ sentence, occurrence }: Site, site: Site): number {
  return site.occurrence.mention.head.index - occurrence.mention.head.index + (sentence === site.sentence ? 0 : sentence.length);
}

/** Whether two of a kind are arguments of one verb, just before the pronoun. */
function standSideBySide(rival: Candidate, likeliest: Candidate, site: Site): boolean {
  const { sentence } = rival.phrase;
  const { pronoun } = site.occurrence.mention;
  const pair = [rival.phrase, likeliest.latest].sort((a, b) => a.occurrence.index - b.occurrence.index);
  const mentions = pair.map(({ occurrence }) => occurrence.mention);
  if (sentence !== likeliest.latest.sentence || tokensSince(pair[1], site) > JUST_BEFORE || !mentions.every(isSpecific)) return false;
  if (pronoun?.form === 'possessive' || (pronoun?.family === 'they' && isPerson(rival) !== isPerson(likeliest))) return false;
  if (rival.chance < SLIGHT_CHANCE && keepsSubject(site, likeliest)) return false;
  const [first, second] = mentions.map(({ head }) => head);
  const verb = verbOf(second, sentence);
  return verb !== undefined && slotOf(first, sentence) !== slotOf(second, sentence)
    && (verbOf(first, sentence) === verb || subjectOf(verb, sentence) === first);
}

/** One particular person or thing, unlike the nouns of "at startup" and "a while ago". */
function isSpecific({ kind, role, tokens: [{ lower, tag }] }: Mention): boolean {
  return kind !== 'nominal' || lower === 'the' || tag === 'PRP$' || (tag === 'DT' && ACTORS.has(role));
}

/** "If the project lacks the file, it is not listed." People act on each other, but a thing seldom takes over from another like this. */
function keepsSubject({ occurrence: { mention }, sentence }: Site, { latest }: Candidate): boolean {
  const areSubjects = mention.role === 'subject' && latest.occurrence.mention.role === 'subject';
  return areSubjects && mention.gender === 'neuter' && latest.sentence === sentence;
}

/** The parser hangs the "to the server" of "send a file to the server" on the verb or on the file. */
function verbOf(noun: Token, sentence: Sentence): Token | undefined {
  const governor = governorOf(slotOf(noun, sentence), sentence);
  if (governor?.relation === 'obj' && GOALS.has(dependentOf(noun, 'case')?.lower ?? '')) return verbOf(governor, sentence);
  return governor?.tag.startsWith('VB') ? governor : undefined;
}
