import type { Mention } from '../../language/types';

/** The sorts of mention that find their antecedents in different ways. "He" and "she" are one, so that neither is favoured. */
export const SORTS = ['I', 'we', 'you', 'heShe', 'it', 'they', 'this', 'name', 'definite', 'indefinite', 'coordination'] as const;

export const SORT = Object.fromEntries(SORTS.map((sort, index) => [sort, index])) as Record<typeof SORTS[number], number>;

const SORT_OF_FAMILY: Record<string, number> = {
  i: SORT.I, we: SORT.we, you: SORT.you, he: SORT.heShe, she: SORT.heShe, it: SORT.it, they: SORT.they, 'each other': SORT.they,
  this: SORT.this, these: SORT.this,
};

export function sortOf({ pronoun, kind, tokens }: Mention): number {
  if (pronoun) return SORT_OF_FAMILY[pronoun.family];
  if (kind !== 'nominal') return kind === 'name' ? SORT.name : SORT.coordination;
  const definite = /^(?:the|this|that|these|those)$/.test(tokens[0].lower) || tokens.some(({ tag }) => tag === 'POS') || tokens[0].tag === 'PRP$';
  return definite ? SORT.definite : SORT.indefinite;
}
