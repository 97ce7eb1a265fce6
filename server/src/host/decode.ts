import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { fileTypeFromBuffer } from 'file-type';
import { words } from '../base/words';

/** What writers save their work as. RTF, and some PDF, would pass for text. */
const DOCUMENTS = words('docx odt rtf pdf epub');

/** The encodings that are read: the detector's name for each, and the decoder's. It reads only a file's start, which may be ASCII. */
const READ = new Map(Object.entries({
  'utf-8': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be', 'Windows-1252': 'windows-1252', ascii: 'windows-1252',
}));

/** Those that are only named. Given all that it knows, the detector takes many short Western texts for something else. */
const REFUSED = ['utf-32', 'mac-roman', 'windows-1251', 'koi8-r', 'cp932', 'gb18030', 'big5', 'euc-kr'];

const NOT_TEXT = 'is binary, or text in an unsupported encoding; save it as UTF-8 text';
const UNDECODED = '\uFFFD';

/** Text as an editor shows it: without a byte-order mark, and with its own line ends. An error's message is the cause alone. */
export async function decode(bytes: Buffer): Promise<string> {
  const type = await fileTypeFromBuffer(bytes);
  if (type && DOCUMENTS.has(type.ext)) throw new Error(`is a document in ${type.ext.toUpperCase()} format; save it as plain text`);
  // Plain words can begin like a binary format ("BMW", "GIF files"), but they hold no NUL.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const marked = getBOMEncoding(bytes);
  if (type && !marked && bytes.includes(0)) throw new Error(`is ${type.mime}, and not text`);

  const encoding = marked ?? (isMostlyUtf8(bytes) ? 'utf-8' : await detectEncoding(bytes));
  // As a stream, so that a last character that `head -c` cut in two is left out.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  if (text.includes('\0')) throw new Error(NOT_TEXT);
  if (!text.includes(UNDECODED)) return text;
  const line = text.slice(0, text.indexOf(UNDECODED)).split(/\r\n?|\n/).length;
  throw new Error(`is ${encoding.toUpperCase()} with a damaged character in line ${line}; mend it in an editor`);
}

/** After one damaged byte, detectors rule UTF-8 out, and every other accent would be misread. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().replace(/[\0-\x7F]+/g, '');
  return !bytes.includes(0) && 2 * beyondAscii.replaceAll(UNDECODED, '').length >= beyondAscii.length;
}

async function detectEncoding(bytes: Buffer): Promise<string> {
  const { encoding } = (await import('jschardet')).detect(bytes, { detectEncodings: [...READ.keys(), ...REFUSED] });
  const label = READ.get(encoding ?? '');
  if (!label) throw new Error(encoding ? `seems to be in the encoding ${encoding}; save it as UTF-8` : NOT_TEXT);
  return label;
}
