/** CoNLL-2012, and CoNLL-U with CorefUD's mentions. Each name is also the format's file extension. */
export const CORPUS_FORMATS = ['conll', 'conllu'] as const;

export type CorpusFormat = typeof CORPUS_FORMATS[number];

export function isCorpusFormat(name: string): name is CorpusFormat {
  return CORPUS_FORMATS.some((format) => format === name);
}
