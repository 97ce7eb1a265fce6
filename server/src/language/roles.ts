import type { Role, Sentence, Token } from './types';

const ROLES: Partial<Record<string, Role>> = {
  nsubj: 'subject',
  'nsubj:pass': 'subject',
  'nsubj:outer': 'subject',
  expl: 'subject',
  obj: 'object',
  iobj: 'indirect',
  obl: 'oblique',
  'obl:agent': 'agent',
  'nmod:poss': 'possessor',
  xcomp: 'predicate',
  appos: 'appositive',
  vocative: 'vocative',
  nmod: 'complement',
  compound: 'modifier',
};

export function roleOf(sentence: Sentence, head: Token): Role {
  if (head.dependents.some(({ relation }) => relation === 'cop')) {
    return head.dependents.some(({ relation, tag }) => relation === 'case' && tag !== 'POS') ? 'oblique' : 'predicate';
  }
  const governor = sentence[head.head];
  if (head.relation === 'conj') return roleOf(sentence, governor);
  if (head.relation === 'nsubj' && governor.dependents.some(({ tag }) => tag === 'EX')) return 'existential';
  return ROLES[head.relation] ?? 'other';
}
