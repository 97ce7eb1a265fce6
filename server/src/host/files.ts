import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { words } from '../base/words';
import type { Format } from '../text/block';

export const STANDARD_INPUT = '-';

const MARKDOWN_EXTENSIONS = words('.md .markdown .mdx .qmd .rmd');

export function formatOf(path: string): Format {
  return MARKDOWN_EXTENSIONS.has(extname(path).toLowerCase()) ? 'markdown' : 'plaintext';
}

/** A file's text as an editor shows it: without a byte-order mark, and with its own line ends. An error's message is the cause alone. */
export async function readText(path: string): Promise<string> {
  const bytes = await (path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path)).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(describe(cause), { cause });
  });
  // A byte-order mark overrules the label.
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: isUtf8(bytes) ? 'utf-8' : 'windows-1252' });
  if (text.includes('\0')) throw new Error('has NUL bytes, so it is binary or in an unsupported encoding; save it as UTF-8 text');
  return text;
}

function describe({ code, errno, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'is a folder; name the files in it';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
