import { words } from '../../base/words';
import { isExpletive } from '../../engines/expletive';
import { dependentOf, governorOf, hasRelation } from '../../engines/syntax';
import type { Token } from '../../language/types';
import type { Audience } from './rule';
import type { Site } from './site';

const QUOTATION_MARK = /^["']$/;
const CLAUSE_OPENERS = words('that to whether if how');
/** Verbs whose "it" often stands for an action or for nothing: "do it", "keep it short", "it takes time to". */
const VAGUE_VERBS = words('appreciate do keep make');
const IMPERSONAL_VERBS = words('seem appear happen depend matter mean take');
/** What follows the "it" of "it is highly recommended to" and "it's not like", however the parser read that. */
const IMPERSONAL = /^(?:is|'s|was|be|\w+ be) (?:\w+ )?(?:(?:advised|recommended|suggested|required|tempting)\b(?: to| that| ,)|not like|up to)/;

/** Whether a pronoun sends the reader in search of a noun. A reflexive never does: grammar ties it to its own clause. */
export function seeksNoun(site: Site): boolean {
  const { mention } = site.occurrence;
  const form = mention.pronoun?.form;
  return (form === 'personal' || form === 'possessive') && !isExpletive(mention, site.sentence) && !mayBeEmpty(site);
}

/** A word that stands alone in quotation marks is spoken of, and refers to nothing. */
export function isCited({ occurrence: { mention: { head } }, sentence }: Site): boolean {
  const next = sentence.slice(head.index + 1).find(({ word }) => word !== ',' && word !== '.');
  return QUOTATION_MARK.test(sentence[head.index - 1]?.word ?? '') && !head.spaceBefore && QUOTATION_MARK.test(next?.word ?? '');
}

/** A heading such as "How it works" is read with its whole page. */
export function troublesReader(site: Site, { families }: Audience): boolean {
  return site.block.kind !== 'heading' && families.has(site.occurrence.mention.pronoun?.family ?? '') && seeksNoun(site);
}

/** The engines must be sure that an "it" refers to nothing. A check that accuses one must be sure that it does not. */
function mayBeEmpty({ occurrence: { mention: { head } }, sentence }: Site): boolean {
  const governor = governorOf(head, sentence);
  if (head.lower !== 'it' || !governor) return false;
  if (head.relation === 'obj') return VAGUE_VERBS.has(governor.lemma);
  if (head.relation !== 'expl' && !hasRelation(head, 'nsubj')) return false;
  if (IMPERSONAL.test(sentence.slice(head.index + 1).map(({ lower }) => lower).join(' '))) return true;
  const isCopular = governor.lemma === 'be' || dependentOf(governor, 'cop') !== undefined;
  return (isCopular || IMPERSONAL_VERBS.has(governor.lemma)) && governor.dependents.some((token) => isClauseAfter(token, governor));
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
    && rivals.every(({ occurrence }) => occurrence.index < last.occurrence.index);
}
