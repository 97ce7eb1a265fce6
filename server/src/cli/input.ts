import type { Readings } from '../analysis/readings';
import { messageOf } from '../base/display';
import { type CorpusDocument, LineError } from '../formats/corpus';
import { readCorpus } from '../formats/dialects';
import type { CorpusFormat } from '../formats/names';
import { readText, STANDARD_INPUT } from '../host/files';

/** A text, or one document of a corpus. */
export interface Input {
  file: string;
  /** Its name in the corpus, which may be empty. */
  document?: string;
  readings: Readings;
}

export function labelOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** The file, the line if that is known, and the cause. */
export function faultIn(file: string, error: unknown): string {
  return `${labelOf(file)}${error instanceof LineError ? `:${error.line}` : ''}: ${messageOf(error)}`;
}

export async function readDocuments(file: string, format: CorpusFormat): Promise<CorpusDocument[]> {
  const documents = readCorpus(await readText(file, format), format);
  if (documents.length === 0) throw new Error('holds no document');
  return documents;
}
