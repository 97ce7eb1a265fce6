import { words } from '../../base/words';
import { isExpletive } from '../../engines/expletive';
import { dependentOf, governorOf, hasRelation } from '../../language/tree';
import type { Token } from '../../language/types';
import type { Audience } from './rule';
import type { Site } from './site';

const QUOTATION_MARK = /^["']$/;
const CLAUSE_OPENERS = words('that to whether if how');
const AFTER_JUDGEMENT = words('for that to');
/** Verbs whose "it" often stands for an action or for nothing: "do it", "keep it short". */
const VAGUE_VERBS = words('appreciate do keep make');
/** "It takes time to". */
const IMPERSONAL_VERBS = words('seem appear happen depend matter mean take');
const ADVICE = 'advised|allowed|encouraged|recommended|requested|required|suggested|tempting';
/** What follows the "it" of "it is highly recommended to" and "it's not like", however the parser read that. */
const IMPERSONAL = new RegExp(`^(?:is|'s|was|be|\\w+ be) (?:\\w+ )?(?:(?:${ADVICE})(?: not)? (?:to|that|for|,)|(?:known|specified) (?:\\w+ ){0,2}(?:if|whether)|not like|up to|possible)`);

/** Whether a pronoun sends the reader in search of a noun. A reflexive never does: grammar ties it to its own clause. */
export function seeksNoun(site: Site): boolean {
  const { mention } = site.occurrence;
  const form = mention.pronoun?.form;
  return (form === 'personal' || form === 'possessive') && !isExpletive(mention, site.sentence) && !mayBeEmpty(site);
}

export function isPossessive({ occurrence: { mention } }: Site): boolean {
  return mention.pronoun?.form === 'possessive';
}

export function isGendered({ occurrence: { mention: { gender } } }: Site): boolean {
  return gender === 'masculine' || gender === 'feminine';
}

/** A word that stands alone in quotation marks is spoken of, and refers to nothing. */
export function isCited({ occurrence: { mention: { head } }, sentence, following }: Site): boolean {
  const next = following.find(({ word }) => word !== ',' && word !== '.');
  return QUOTATION_MARK.test(sentence[head.index - 1]?.word ?? '') && !head.spaceBefore && QUOTATION_MARK.test(next?.word ?? '');
}

/** A heading such as "How it works" is read with its whole page. */
export function troublesReader(site: Site, { families }: Audience): boolean {
  return site.block.kind !== 'heading' && families.has(site.occurrence.mention.pronoun?.family ?? '') && seeksNoun(site);
}

/** The engines must be sure that an "it" refers to nothing. A check that accuses one must be sure that it does not. */
function mayBeEmpty({ occurrence: { mention: { head } }, sentence, following }: Site): boolean {
  const governor = governorOf(head, sentence);
  if (head.lower !== 'it' || !governor) return false;
  if (head.relation === 'obj') return VAGUE_VERBS.has(governor.lemma);
  if (head.relation !== 'expl' && !hasRelation(head, 'nsubj')) return false;
  if (IMPERSONAL.test(following.map(({ lower }) => lower).join(' ')) || opensJudgement(following)) return true;
  const isCopular = governor.lemma === 'be' || dependentOf(governor, 'cop') !== undefined;
  return (isCopular || IMPERSONAL_VERBS.has(governor.lemma)) && governor.dependents.some((token) => isClauseAfter(token, governor));
}

/** "Shall be possible for", "is not necessary to". It goes by the order of the words, since the parser often misplaces the clause. */
function opensJudgement(following: Token[]): boolean {
  const [verb, ...rest] = following.filter(({ tag }) => !/^(?:MD|RB|CC)/.test(tag));
  const adjectives = rest.findIndex(({ tag }) => !tag.startsWith('JJ'));
  return verb?.lemma === 'be' && adjectives > 0 && AFTER_JUDGEMENT.has(rest[adjectives].lower);
}

function isClauseAfter(clause: Token, predicate: Token): boolean {
  return clause.index > predicate.index && (/^(?:csubj|ccomp)/.test(clause.relation)
    || clause.dependents.some((token) => token.relation === 'mark' && CLAUSE_OPENERS.has(token.lower)));
}

/** Whether it goes on from a pronoun of the same set with nothing new to choose from. The first of such a run is the one to mend. */
export function continuesRun(site: Site, rivals: Site[]): boolean {
  const { mention: { pronoun }, chain } = site.occurrence;
  const last = site.recent().find((other) => other.occurrence.mention.pronoun?.family === pronoun?.family && seeksNoun(other));
  return last?.occurrence.chain === chain && last.place.section === site.place.section && last.place.item === site.place.item
    && rivals.every(({ occurrence }) => occurrence.start < last.occurrence.start);
}
