import { isUtf8 } from 'node:buffer';
// The Node 22 in an older VS Code may take Windows-1252 for Latin-1, and lose its quotation marks.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { checkDecoded, checkPlainText, NOT_TEXT, UNDECODED } from './text-faults';

/** The encodings that are read: the detector's name for each, and the decoder's. It reads only a file's start, which may be ASCII. */
const READ = new Map(Object.entries({
  'utf-8': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be', 'Windows-1252': 'windows-1252', ascii: 'windows-1252',
}));

/** Those that are only named. Given more, even Windows-1250, the detector takes short Western texts for something else. */
const REFUSED = ['utf-32', 'mac-roman', 'windows-1251', 'koi8-r', 'cp932', 'gb18030', 'big5', 'euc-kr'];

/** The media types of what writers save their work as. */
const DOCUMENT_TYPE = /document|epub|pdf/;

/** Text as an editor shows it: without a byte-order mark, and with its own line ends. An error's message is the cause alone. */
export async function decode(bytes: Buffer): Promise<string> {
  const encoding = getBOMEncoding(bytes) ?? (isMeantAsUtf8(bytes) ? 'utf-8' : await detectEncoding(bytes));
  // As a stream, so that a last character that `head -c` cut in two is left out.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  checkPlainText(text);
  if (!isUtf8(bytes)) checkDecoded(text, encoding);
  return text;
}

/** The detector cannot tell this: it takes a text that opens with "BMW" for an image, and rules UTF-8 out after one damaged byte. */
function isMeantAsUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().replace(/[\0-\x7F]+/g, '');
  return !bytes.includes(0) && 2 * beyondAscii.replaceAll(UNDECODED, '').length >= beyondAscii.length;
}

async function detectEncoding(bytes: Buffer): Promise<string> {
  const { encoding, mimeType } = (await import('jschardet')).detect(bytes, { detectEncodings: [...READ.keys(), ...REFUSED] });
  const label = READ.get(encoding ?? '');
  if (label) return label;
  if (encoding) throw new Error(`seems to be in the encoding ${encoding}; save it as UTF-8`);
  if (!mimeType || mimeType === 'application/octet-stream') throw new Error(NOT_TEXT);
  throw new Error(`is ${mimeType}, and not text${DOCUMENT_TYPE.test(mimeType) ? '; save it as plain text' : ''}`);
}
