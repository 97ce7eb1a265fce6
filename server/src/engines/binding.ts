import { contains } from '../base/span';
import { words } from '../base/words';
import { branchHolding, dependentOf, governorOf, hasRelation, slotOf, subjectOf } from '../language/tree';
import type { Mention, Sentence, Token } from '../language/types';

// Lappin and Leass's syntactic filter and their binding of reflexives. Pronoun and candidate are in one sentence.

/** The roles of a head's arguments, the highest first. */
const RANKS: Record<string, number | undefined> = {
  nsubj: 0, 'nsubj:pass': 0, 'nsubj:outer': 0, 'obl:agent': 1, obj: 2, iobj: 3, obl: 4, 'obl:unmarked': 4,
};
const SUBJECT_RANK = 0;
const PREDICATE_RANK = 2;

/** Relations that put a clause beside its head, not inside it. */
const SIDE_BY_SIDE = words('conj parataxis');
/** Relations that put a later word inside a noun's phrase. */
const NOUN_COMPLEMENTS = words('nmod acl acl:relcl');

/** The verb or predicate that a noun is an argument of. A copula's predicate stands for the copula too. */
function argumentHead(noun: Token, sentence: Sentence): Token | undefined {
  if (dependentOf(noun, 'cop')) return noun;
  return RANKS[noun.relation] === undefined ? undefined : governorOf(noun, sentence);
}

/** Infinite for a noun that is no argument of the head. */
function rankUnder(head: Token, noun: Token, sentence: Sentence): number {
  if (subjectOf(head, sentence) === noun) return SUBJECT_RANK;
  if (argumentHead(noun, sentence) !== head) return Infinity;
  return noun === head ? PREDICATE_RANK : RANKS[noun.relation] ?? Infinity;
}

function isFellowArgument(noun: Token, candidate: Token, sentence: Sentence): boolean {
  const head = argumentHead(noun, sentence);
  return head !== undefined && noun !== candidate && rankUnder(head, candidate, sentence) < Infinity;
}

function isOutrankedBy(noun: Token, candidate: Token, sentence: Sentence): boolean {
  const head = argumentHead(noun, sentence);
  return head !== undefined && rankUnder(head, candidate, sentence) < rankUnder(head, noun, sentence);
}

function hasPreposition(noun: Token): boolean {
  return dependentOf(noun, 'case') !== undefined;
}

/** Filter 1: "*Ann* likes *her*". */
function inArgumentDomain(pronoun: Token, candidate: Token, sentence: Sentence): boolean {
  return !hasPreposition(pronoun) && isFellowArgument(pronoun, candidate, sentence);
}

/** Filter 2: "*Ann* spoke about *her*". */
function inAdjunctDomain(pronoun: Token, candidate: Token, sentence: Sentence): boolean {
  return hasPreposition(pronoun) && isFellowArgument(pronoun, candidate, sentence);
}

/** Filter 3: "*He* thinks that *Tom* left". */
function commandsLaterPhrase(pronoun: Token, candidate: Mention, sentence: Sentence): boolean {
  if (candidate.kind === 'pronoun' || candidate.head.index < pronoun.index || hasPreposition(pronoun)) return false;
  const head = argumentHead(pronoun, sentence);
  const branch = head && branchHolding(candidate.head, head, sentence);
  return branch !== undefined && !SIDE_BY_SIDE.has(branch.relation);
}

/** Filter 4: "*Tom's* portrait of *him*". */
function inNounDomain(pronoun: Token, candidate: Token): boolean {
  return candidate.relation === 'nmod:poss' && pronoun.relation === 'nmod' && pronoun.head === candidate.head;
}

/** Filter 5: "*his* portrait of *Tom*". */
function determinesPhraseAround(pronoun: Token, candidate: Mention, sentence: Sentence): boolean {
  const noun = governorOf(pronoun, sentence);
  if (!noun || pronoun.relation !== 'nmod:poss') return false;
  const branch = branchHolding(candidate.head, noun, sentence);
  return branch !== undefined && branch.index > pronoun.index && (branch.index < pronoun.head || NOUN_COMPLEMENTS.has(branch.relation));
}

/** No phrase is its own determiner, complement or conjunct: "*its* cover", "a copy of *it*", "the men and *their* wives". */
function isOwnPart(pronoun: Mention, candidate: Mention): boolean {
  const { head, kind } = candidate;
  return contains(candidate, pronoun) && (kind === 'coordination' || pronoun.start < head.start || pronoun.head.head === head.index);
}

/** Whether syntax keeps a pronoun that is not reflexive or reciprocal from referring to the candidate. */
export function syntaxForbids(pronoun: Mention, candidate: Mention, sentence: Sentence): boolean {
  const slot = slotOf(pronoun.head, sentence);
  if (isOwnPart(pronoun, candidate)) return true;
  // "Ann took hers": the argument is the thing owned, not its owner.
  if (pronoun.pronoun?.form === 'possessive') return determinesPhraseAround(slot, candidate, sentence);
  const candidateSlot = slotOf(candidate.head, sentence);
  return slot === candidateSlot
    || inArgumentDomain(slot, candidateSlot, sentence)
    || inAdjunctDomain(slot, candidateSlot, sentence)
    || commandsLaterPhrase(slot, candidate, sentence)
    || inNounDomain(slot, candidateSlot);
}

/** "*Ann* saw a picture of *herself*", "*They* like *each other's* work". */
function bindsIntoFellowArgument(reflexive: Token, candidate: Token, sentence: Sentence): boolean {
  const noun = governorOf(reflexive, sentence);
  if (!noun || !(hasRelation(reflexive, 'nmod') || reflexive.relation === 'det')) return false;
  return noun.dependents.every((token) => token === reflexive || token.relation !== 'nmod:poss')
    && isOutrankedBy(slotOf(noun, sentence), candidate, sentence);
}

export function needsBinder({ pronoun }: Mention): boolean {
  return pronoun?.form === 'reflexive' || pronoun?.form === 'reciprocal';
}

/** Whether a reflexive or reciprocal may take the candidate as its antecedent. */
export function mayBind(reflexive: Mention, candidate: Mention, sentence: Sentence): boolean {
  const slot = slotOf(reflexive.head, sentence);
  const candidateSlot = slotOf(candidate.head, sentence);
  const isEmphatic = hasRelation(slot, 'nmod') && !hasPreposition(slot) && slot.head < slot.index;
  if (isEmphatic) return slot.head === candidate.head.index;
  return (inArgumentDomain(slot, candidateSlot, sentence) && isOutrankedBy(slot, candidateSlot, sentence))
    || inAdjunctDomain(slot, candidateSlot, sentence)
    || inNounDomain(slot, candidateSlot)
    || bindsIntoFellowArgument(slot, candidateSlot, sentence);
}
