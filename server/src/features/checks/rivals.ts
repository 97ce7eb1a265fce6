// Which second candidates lead a reader astray. The engine's doubt about something in the background does not,
// and its certainty is no excuse where two stand side by side.
import { contains } from '../../base/span';
import { governorOf, subjectOf } from '../../language/tree';
import type { Sentence, Token } from '../../language/types';
import { type Candidate, keepsSubject } from './candidates';
import { isGendered, isPossessive } from './pronouns';
import type { Audience } from './rule';
import { standSideBySide } from './side-by-side';
import type { Site } from './site';

/** What the engine must give a rival, and what it must give one against the subject of the pronoun's own sentence. */
const REAL_CHANCE = 0.15;
const STRONG_CHANCE = 0.3;
/** From this chance on, sense has settled it. */
const SETTLED = 0.9;

/** In tokens before the pronoun. */
const IN_MIND = 30;

export function misleads(rival: Candidate, likeliest: Candidate, site: Site, { literal }: Audience): boolean {
  const holdsPronoun = contains(rival.latest.occurrence, site.occurrence);
  if (holdsPronoun || isLeftBehind(rival, likeliest, site) || isCoupledWithOwner(likeliest, site)) return false;
  if (literal && isOpenToLiteralReader(rival, likeliest, site)) return true;
  const isFavoured = keepsSubject(likeliest, site) && likeliest.latest.sentence === site.sentence;
  const hasChance = rival.chance >= (isFavoured ? STRONG_CHANCE : REAL_CHANCE);
  const isBeside = standSideBySide(rival, likeliest, site);
  if (!isGendered(site)) return (hasChance || isBeside) && !isOwnedBySubject([likeliest, rival], site);
  const { head, role } = site.occurrence.mention;
  // Characters know whom they speak of.
  if (head.quotation >= 0 || isOwnedByTopic(likeliest, site) || !stealsScene(rival, likeliest, site)) return false;
  // A reader minds who acts. The verb mostly settles a "him" or "her".
  return role === 'subject' ? hasChance || isBeside : hasChance && isBeside;
}

/** A sentence that holds the antecedent, or whose own subject fits, has left the last sentence's nouns behind. */
function isLeftBehind({ latest: rival, phrase }: Candidate, { latest: likeliest }: Candidate, site: Site): boolean {
  if (site.sentencesSince(phrase) > 1) return true;
  return rival.sentence !== likeliest.sentence && (likeliest.sentence === site.sentence || rival.occurrence.mention.role === 'subject');
}

/** Even where sense settles it, grammar speaks for the subject: "Sockets shall queue messages until *they* are sent." */
function isOpenToLiteralReader(rival: Candidate, likeliest: Candidate, site: Site): boolean {
  const isSubject = ({ latest }: Candidate): boolean => latest.sentence === site.sentence && latest.occurrence.mention.role === 'subject';
  return !areNested(rival, likeliest) && (likeliest.chance < SETTLED || (isSubject(rival) && !isSubject(likeliest)));
}

/** "The size of the data". */
function areNested({ latest: { occurrence: one } }: Candidate, { latest: { occurrence: other } }: Candidate): boolean {
  return contains(one, other) || contains(other, one);
}

/** "The list of files and *their* sizes". */
function isCoupledWithOwner({ latest }: Candidate, site: Site): boolean {
  const [next, afterNext] = latest.following;
  return isPossessive(site) && next?.tag === 'CC' && afterNext === site.occurrence.mention.head;
}

/** "The server sends the client *its* key." A possessive is read as belonging to its clause's subject, if that fits. */
function isOwnedBySubject(owners: Candidate[], site: Site): boolean {
  const subject = isPossessive(site) && subjectAbove(site.occurrence.mention.head, site.sentence);
  return owners.some(({ latest }) => latest.occurrence.mention.head === subject);
}

function subjectAbove(token: Token, sentence: Sentence): Token | undefined {
  const governor = governorOf(token, sentence);
  return governor && (subjectOf(governor, sentence) ?? subjectAbove(governor, sentence));
}

/** "Tom, bowing *his* head, went up to Bob." A possessive is read as belonging to the person whom its sentence is about. */
function isOwnedByTopic({ latest }: Candidate, site: Site): boolean {
  const { kind, role } = latest.occurrence.mention;
  return isPossessive(site) && latest.sentence === site.sentence && (role === 'subject' || kind === 'pronoun');
}

/** A reader follows one person from "she" to "she", and loses the thread only where another has just been brought on by name. */
function stealsScene({ phrase }: Candidate, likeliest: Candidate, site: Site): boolean {
  const { head, role, tokens: [first] } = phrase.occurrence.mention;
  const isInSubject = [phrase, phrase.around].some((other) => other?.occurrence.mention.role === 'subject');
  return head.quotation < 0 && site.tokensSince(phrase) <= IN_MIND && !/^an?$/.test(first.lower)
    && (isInSubject || (role !== 'possessor' && site.sentencesSince(likeliest.phrase) <= 1));
}
