import { words } from '../base/words';
import { INLINE_CODE } from './block';

/** Frequent in English and rare in its neighbours. */
const ENGLISH = words(`
  the of and to is are were be been it its that this these those with for from by at on or not but you your he she they we i my our
  him his her them their who which what when if have has had would can could should must may there then than into about said asked
`);

/** Frequent in French, Spanish, Portuguese, Italian, German, Dutch, Polish or the Nordic languages, and rare in English. */
const FOREIGN = words(`
  le la les des du de un une et est que qui dans pour pas sur avec il elle je vous nous ce se ne au sa ses
  el los las una y en por con para es su del lo ella pero como não uma os ao ele ela com di che è della gli non
  der das und ist nicht ein eine sie ich er zu mit den dem von auf sich het een van niet dat zij hij ze
  och att det som på og ikke hon hun się nie jest na że
`);

const LOG_ENTRY = /\d\d:\d\d:\d\d\S* (?:\S+ ){0,2}\W?(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)\b|\d\d:\d\d:\d\d \S+ \S+\[\d+\]:/g;

/** What records and programs have and sentences do not: "a,b", "key=value", braces, digits among letters. */
const DATA = /[a-z][,;|][^\s"'—]|\d[,;|]["a-z]|\S=\S|[{}]|<\/|"\w+":|[a-z]\d+[a-z]+\d|\d,\d+\.\d+,|\w{60}/gi;

/** With this many words, English has some of its frequent ones. */
const LONG_ENOUGH_TO_TELL = 30;
const WORDS_PER_FREQUENT_ONE = 25;

/** Foreign particles in so few words may belong to a name. */
const LONGEST_NAME = 7;

/** Control characters, less those of padding, of a terminal's colours and of quotes that were decoded wrongly. */
const BINARY = /(?![\0\s\x80-\x9F])\p{Cc}(?!\[)/gu;

/** In text, controls are rarer than this. */
const CHARACTERS_PER_CONTROL = 40;

export function isBinary(source: string): boolean {
  const controls = source.match(BINARY)?.length ?? 0;
  return controls > 1 && controls * CHARACTERS_PER_CONTROL > source.length;
}

/** False for logs, tables of data, programs and other languages. A line too short to tell gets the benefit of the doubt. */
export function isEnglishProse(text: string): boolean {
  const prose = text.replace(INLINE_CODE, 'it').replace(/https?:\S+/g, 'it');
  const lowerWords = prose.toLowerCase().match(/[a-zà-ž]+/g) ?? [];
  const all = lowerWords.length;
  const english = lowerWords.filter((word) => ENGLISH.has(word)).length;
  const foreign = lowerWords.filter((word) => FOREIGN.has(word)).length;
  const otherLetters = prose.match(/(?![\0-ž])\p{L}/gu)?.length ?? 0;
  const data = prose.match(DATA)?.length ?? 0;
  const lacksEnglish = all === 0 || (all >= LONG_ENOUGH_TO_TELL && english * WORDS_PER_FREQUENT_ONE < all);
  const isForeign = all > LONGEST_NAME && foreign > 3 * english + 2;
  const isOtherScript = otherLetters > 20 * english + all;
  const isData = data > english + 1 && data * 8 >= all;
  return !(lacksEnglish || isForeign || isOtherScript || isData || isLog(prose));
}

/** A sentence may quote one line of a log. */
function isLog(text: string): boolean {
  const entries = text.match(LOG_ENTRY)?.length ?? 0;
  return entries > (/^\W?(?:\w{3} )?\d/.test(text) ? 0 : 1);
}
