import { CONLL } from './conll';
import { CONLLU } from './conllu';
import type { CorpusDocument, Dialect } from './corpus';
import type { CorpusFormat } from './names';

export const DIALECTS: Record<CorpusFormat, Dialect> = { conll: CONLL, conllu: CONLLU };

/** Throws a `LineError` if the text is malformed. */
export function readCorpus(text: string, format: CorpusFormat): CorpusDocument[] {
  return DIALECTS[format].read(text.split(/\r\n?|\n/));
}
