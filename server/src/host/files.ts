import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { MOST_CHARACTERS } from '../analysis/analysis';
import { words } from '../base/words';
import { CORPUS_FORMATS, type CorpusFormat, isCorpusFormat } from '../formats/names';
import type { Format } from '../text/block';
import { decode } from './decode';

export const STANDARD_INPUT = '-';

export const MARKDOWN_EXTENSIONS = words('.md .markdown .mdx .qmd .rmd');

/** No encoding that is read takes more than three bytes for a UTF-16 code unit, or for the byte-order mark. */
const MOST_TEXT_BYTES = 3 * (MOST_CHARACTERS + 1);
/** A corpus holds many documents, and its columns outweigh their words. */
const MOST_CORPUS_MEGABYTES = 200;

export function formatOf(path: string): Format {
  return MARKDOWN_EXTENSIONS.has(extname(path).toLowerCase()) ? 'markdown' : 'plaintext';
}

/** OntoNotes has names such as "a.v4_gold_conll". */
export function corpusFormatOf(path: string): CorpusFormat | undefined {
  return CORPUS_FORMATS.find((format) => extname(path).toLowerCase().endsWith(format));
}

/** An error's message is the cause alone. */
export async function readText(path: string, format: Format | CorpusFormat): Promise<string> {
  const [mostBytes, limit] = isCorpusFormat(format)
    ? [MOST_CORPUS_MEGABYTES * 1e6, `${MOST_CORPUS_MEGABYTES} MB`]
    : [MOST_TEXT_BYTES, `${MOST_CHARACTERS.toLocaleString('en')} characters`];
  const bytes = await readAtMost(path, mostBytes).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(describe(cause), { cause });
  });
  if (!bytes) throw new Error(`is longer than the limit of ${limit}`);
  return decode(bytes);
}

/** A pipe has no size to ask for, and may have no end. */
async function readAtMost(path: string, mostBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    if ((size += chunk.length) > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function describe({ code, errno, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'is a folder; name the files in it';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
