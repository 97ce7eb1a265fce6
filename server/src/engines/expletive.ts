import { words } from '../base/words';
import { dependentOf, governorOf, hasRelation } from '../language/tree';
import type { Mention, Sentence, Token } from '../language/types';

/** Predicates that pass judgement on a clause: "it is *likely* that", "it is *time* to". */
const JUDGEMENTS = words(`
  advisable apparent appropriate bad best better certain clear common convenient crucial dangerous desirable difficult doubtful easier
  easy economical essential evident fair fine fortunate funny good great hard harder helpful important impossible interesting legal likely
  lucky natural necessary nice obvious odd plain pleasant possible probable rare reasonable right sad safe strange sufficient surprising
  true unclear unlikely unnecessary unusual useful useless vital wise wonderful worth wrong
  duty mistake pity pleasure shame time use wonder`);
/** "It *seems* that", "it *turns* out that". */
const RAISING_VERBS = words('appear follow happen look matter occur seem turn');
/** "It is *thought* that". */
const COGNITIVE_VERBS = words(`
  agree announce anticipate argue assume believe claim decide estimate expect fear find hope know note propose recommend report rumour
  rumor say show suggest suppose think understand`);
/** "*Makes* it easy to". */
const JUDGING_VERBS = words('believe consider deem feel find make render think');
const WEATHER_VERBS = words('drizzle hail rain sleet snow thunder');
/** Predicates of the weather and the hour. "Cold" and "hot" are left out, since things are often so. */
const AMBIENT_PREDICATES = words(`
  cloudy foggy rainy snowy stormy sunny windy
  afternoon dark dawn daylight dusk early evening late midnight morning night noon o'clock autumn spring summer winter`);
const CLAUSE_RELATIONS = words('csubj csubj:pass ccomp xcomp advcl acl');
const CLAUSE_OPENERS = words('that to whether');
const CLEFT_OPENERS = words('that who whom');

/** Whether the clause that "it" holds a place for comes after the predicate. */
function hasExtraposedClause(predicate: Token): boolean {
  return predicate.dependents.some((clause) => clause.index > predicate.index && CLAUSE_RELATIONS.has(clause.relation) && (
    clause.relation === 'ccomp' || hasRelation(clause, 'csubj')
    || clause.dependents.some((token) => token.relation === 'mark' && CLAUSE_OPENERS.has(token.lower))
  ));
}

function isJudgement(predicate: Token): boolean {
  return JUDGEMENTS.has(predicate.lower) && hasExtraposedClause(predicate);
}

/** "It is said that" refers to nothing; "it is said to be old" does. */
function reportsClause(verb: Token): boolean {
  const reports = RAISING_VERBS.has(verb.lemma) || (COGNITIVE_VERBS.has(verb.lemma) && verb.tag === 'VBN');
  return reports && verb.dependents.some((clause) => clause.index > verb.index && (clause.relation === 'ccomp' || hasRelation(clause, 'csubj')));
}

/** "It was Ann who called". "It is a book that I like" has the same tree, but its focus is indefinite. */
function isCleft(focus: Token, sentence: Sentence): boolean {
  if (!dependentOf(focus, 'cop') || dependentOf(focus, 'det')?.lemma.startsWith('a')) return false;
  return sentence[focus.index + 1]?.lower === 'who' || focus.dependents.some((clause) => clause.relation === 'advcl:relcl'
    || (hasRelation(clause, 'acl') && clause.dependents.some((token) => CLEFT_OPENERS.has(token.lower))));
}

function isAmbient(predicate: Token): boolean {
  return (predicate.tag.startsWith('VB') ? WEATHER_VERBS : AMBIENT_PREDICATES).has(predicate.lemma);
}

/** Also through a verb that passes its subject on: "it seems likely that", "it kept raining". */
function takesEmptySubject(predicate: Token, sentence: Sentence): boolean {
  if (isJudgement(predicate) || reportsClause(predicate) || isCleft(predicate, sentence) || isAmbient(predicate)) return true;
  const complement = dependentOf(predicate, 'xcomp');
  return complement !== undefined && !dependentOf(predicate, 'obj') && takesEmptySubject(complement, sentence);
}

function takesEmptyObject(verb: Token): boolean {
  const complement = dependentOf(verb, 'xcomp');
  return JUDGING_VERBS.has(verb.lemma) && complement !== undefined && isJudgement(complement);
}

/** Whether a mention is an "it" that refers to nothing. */
export function isExpletive({ head, kind }: Mention, sentence: Sentence): boolean {
  const governor = governorOf(head, sentence);
  if (kind !== 'pronoun' || head.lower !== 'it' || !governor) return false;
  // The parser guesses `expl` from the predicate alone, also in "It is important."
  if (head.relation === 'expl') return hasExtraposedClause(governor) || takesEmptySubject(governor, sentence);
  return hasRelation(head, 'nsubj') ? takesEmptySubject(governor, sentence) : head.relation === 'obj' && takesEmptyObject(governor);
}
