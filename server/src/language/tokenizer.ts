import type { Span } from '../base/span';
import { words } from '../base/words';
import { ABBREVIATIONS, TITLES } from '../text/abbreviations';
import { CODE_END, CODE_START } from '../text/block';

/** The treebanks split words at hyphens, except after these. */
const PREFIXES = words('anti bi co counter cross de e ex extra inter intra macro micro mid mini multi neo non o post pre pro pseudo re semi sub super to tri un vice');

const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*`;

/** "/usr/lib" and "~/notes", but neither "and/or" nor the "/very/" that stands for italics. */
const PATH = String.raw`(?<![^\s"'([])(?:~|\.\.?|/[\w.-]+)(?:/[\w.+-]*\w)+/?`;

const TOKEN = new RegExp([
  `${CODE_START}[^${CODE_END}]*${CODE_END}?`,
  String.raw`(?:https?://|www\.)[^\s"<>]*[\w/]`,
  String.raw`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+`,
  PATH,
  String.raw`(?:\p{L}\.){2,}(?!\p{L})`,
  String.raw`\d+(?:[.,:/]\d+)+`,
  String.raw`'(?:[sdm]|ll|re|ve|em|\d0s)(?![\p{L}\p{N}'])`,
  String.raw`[@#]?(?:(?:${[...PREFIXES].join('|')})-(?=\p{L}))?${LETTERS}(?:['&]${LETTERS})*`,
  String.raw`\.{2,}|[!?]+|([^\s"'()[\]])\1*|\S`,
].join('|'), 'giu');

const CLITIC = /(?<=.)(?:n't|'(?:[sdm]|ll|re|ve)|(?<=^can)not|(?<=^(?:gon|wan))na)$/i;
/** After these nouns a letter is a label, and no initial: "Switch to plan B. Costs are lower." */
const LABELLED = /\b(?:annex|appendix|block|case|class|column|exhibit|figure|grade|group|item|line|model|option|part|phase|plan|point|port|row|section|step|table|team|type|unit|vitamin|zone) $/i;
/** The rest of "index.html" and of "TLSv1.3". */
const EXTENSION = /(?:\.[a-z][a-z\d]*|(?<=\d)\.\d+)+(?!\p{L})/uy;

/** Whether a full stop after this word belongs to it. "I" is more often a word than an initial. */
function isAbbreviation(word: string, text: string, end: number): boolean {
  if (word === 'I') return /^\. \p{Lu}\./u.test(text.slice(end, end + 4));
  if (word.length === 1) return /\p{Lu}/u.test(word) && !LABELLED.test(text.slice(Math.max(0, end - 12), end - 1));
  const lower = word.toLowerCase();
  return TITLES.has(lower) || ABBREVIATIONS.has(lower);
}

/** Splits normalised prose into tokens as the treebanks do: "didn't" is "did" and "n't". */
export function tokenize(text: string): Span[] {
  const tokens: Span[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [word] = match;
    const start = match.index;
    let end = TOKEN.lastIndex;
    const clitic = CLITIC.exec(word);
    if (clitic) {
      tokens.push({ start, end: start + clitic.index }, { start: start + clitic.index, end });
      continue;
    }
    if (text[end] === '.' && text[end + 1] !== '.' && /\w$/.test(word)) {
      EXTENSION.lastIndex = end;
      if (EXTENSION.test(text)) end = EXTENSION.lastIndex;
      else if (isAbbreviation(word, text, end)) end++;
      TOKEN.lastIndex = end;
    }
    tokens.push({ start, end });
  }
  return tokens;
}
