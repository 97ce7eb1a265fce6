import type { Edit } from './rewrite';

/** The comments that silence the findings about the pronoun before them. MDX has no HTML comments, and plain text has none at all. */
export const SILENCERS = {
  markdown: '<!-- antecedent-ignore -->',
  mdx: '{/* antecedent-ignore */}',
  plaintext: '[antecedent-ignore]',
};

export const ANY_SILENCER = /<!--\s*antecedent-ignore\s*-->|\{\/\*\s*antecedent-ignore\s*\*\/\}|\[antecedent-ignore\]/;

/** The edits that take the comments out of plain text. Markdown's go with its other markup. */
export function silencerEdits(text: string): Edit[] {
  return [...text.matchAll(/\[antecedent-ignore\]/g)].map(({ index, 0: comment }) => ({ start: index, end: index + comment.length, text: '' }));
}
