// What shows that a decoded file is not the text that its writer meant. Each error's message is the cause alone.
import { isBinary } from '../text/english';

export const NOT_TEXT = 'is binary, or text in an unsupported encoding; save it as UTF-8 text';
export const UNDECODED = '\uFFFD';

/** RTF, and some PDF, are written in ASCII. */
const DOCUMENT = /^(?:\{\\(rtf)|%(PDF)-)/;

/** So many characters tell whether a file is binary. */
const SAMPLE = 8000;

/** Windows-1252 has these signs where Windows-1250 has ł, ą, ż, ľ, Ł and Ż. */
const SIGN_IN_WORD = /\p{L}[³¹¿¾]\p{Ll}|[£¯]\p{Ll}{3}/u;

export function checkPlainText(text: string): void {
  const [, rtf, pdf] = DOCUMENT.exec(text) ?? [];
  if (rtf || pdf) throw new Error(`is a document in ${rtf ? 'RTF' : 'PDF'} format; save it as plain text`);
  if (isBinary(text.slice(0, SAMPLE))) throw new Error(NOT_TEXT);
  if (text.includes('\0')) throw new Error(`is binary, or text with a NUL character in line ${lineAt(text, text.indexOf('\0'))}`);
}

/** For a file that is not sound UTF-8. One that is may speak of any character. */
export function checkDecoded(text: string, encoding: string): void {
  const damage = text.indexOf(UNDECODED);
  if (damage >= 0) throw new Error(`is ${encoding.toUpperCase()} with a damaged character in line ${lineAt(text, damage)}; mend it in an editor`);
  const sign = encoding === 'windows-1252' ? text.search(SIGN_IN_WORD) : -1;
  if (sign >= 0) throw new Error(`seems to be in the encoding Windows-1250, by a word in line ${lineAt(text, sign)}; save it as UTF-8`);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
