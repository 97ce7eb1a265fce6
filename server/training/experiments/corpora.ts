import type { AlignedDocument } from '../aligned';
import type { Split } from '../step';

/** Both corpora's documents. A split is the same objects each time, so what is known of a document can be kept. */
export type Read = (split: Split) => AlignedDocument[];

/** An experiment's tables, by name. Each gives its Markdown blocks, and trains only what no table before it has. */
export type Tables = Record<string, () => string[]>;

export const CORPORA = ['LitBank', 'GUM'] as const;

export type Corpus = typeof CORPORA[number];

export function corpusOf({ gold }: AlignedDocument): Corpus {
  return gold.scope === 'ace' ? 'LitBank' : 'GUM';
}

export function from(corpus: Corpus, documents: readonly AlignedDocument[]): AlignedDocument[] {
  return documents.filter((document) => corpusOf(document) === corpus);
}

/** GUM's documents are named like `GUM_news_nasa`. */
export function gumGenreOf({ gold }: AlignedDocument): string {
  return gold.id.split('_')[1];
}
