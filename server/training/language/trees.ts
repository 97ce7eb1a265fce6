import type { ConlluSentence, ConlluToken } from '../corpora/conllu';
import { readTreebanks } from '../corpora/treebanks';
import type { Split } from '../step';

export type Tree = Pick<ConlluToken, 'word' | 'lemma' | 'tag' | 'head' | 'relation'>[];

/** The treebanks keep each writer's own marks, while the models only ever see normalised prose. */
function respell(word: string): string {
  return word.replace(/[‘’`]/g, '\'').replace(/[“”«»]|^''$/g, '"').replace(/^(-{2,}|―)$/, '—').replace('…', '...');
}

export function treeOf({ tokens }: ConlluSentence): Tree {
  return tokens.map(({ word, lemma, tag, head, relation, spaceAfter }) => (
    { word: /^[-–]$/.test(word) ? spaceAfter ? '—' : '-' : respell(word), lemma, tag, head, relation }
  ));
}

export function readTrees(corpora: string, split: Split): Tree[] {
  return readTreebanks(corpora, split).map(treeOf);
}
