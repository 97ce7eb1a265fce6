import type { Sentence, Token } from './types';

// Questions about a Universal Dependencies tree. There the predicate of a copula heads its clause,
// and a preposition depends on its noun.

/** Whether the token's relation is this one or a subtype of it: `nsubj:pass` is an `nsubj`. */
export function hasRelation(token: Token, relation: string): boolean {
  return token.relation.startsWith(relation) && (token.relation[relation.length] ?? ':') === ':';
}

export function dependentOf(token: Token, relation: string): Token | undefined {
  return token.dependents.find((dependent) => hasRelation(dependent, relation));
}

export function governorOf(token: Token, sentence: Sentence): Token | undefined {
  return token.head < 0 ? undefined : sentence[token.head];
}

/** The dependent of `ancestor` that is the token or has it somewhere below. */
export function branchHolding(token: Token, ancestor: Token, sentence: Sentence): Token | undefined {
  const governor = governorOf(token, sentence);
  return governor === ancestor ? token : governor && branchHolding(governor, ancestor, sentence);
}

/** The token whose relation says what a noun does in its clause: for a conjunct, the first of its coordination. */
export function slotOf(noun: Token, sentence: Sentence): Token {
  const governor = governorOf(noun, sentence);
  return governor && noun.relation === 'conj' && !dependentOf(noun, 'cop') ? slotOf(governor, sentence) : noun;
}

/**
 * A predicate's subject, also where it stands outside the clause: "*the man* who left", "*Ann* rose and left",
 * "*Ann* tried to leave", "they told *Ann* to leave".
 */
export function subjectOf(predicate: Token, sentence: Sentence): Token | undefined {
  const own = dependentOf(predicate, 'nsubj') ?? dependentOf(predicate, 'expl');
  const governor = governorOf(predicate, sentence);
  if (!governor) return own;
  if (own) return predicate.relation === 'acl:relcl' && own.tag.startsWith('W') ? governor : own;
  switch (predicate.relation) {
    case 'xcomp': return dependentOf(governor, 'obj') ?? dependentOf(governor, 'iobj') ?? subjectOf(governor, sentence);
    case 'conj': case 'advcl': return subjectOf(governor, sentence);
    case 'acl': return predicate.tag === 'VB' ? undefined : governor;
    default: return undefined;
  }
}
