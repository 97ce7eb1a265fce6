import { CODE_START, INLINE_CODE } from './block';
import { type Edit, type MappedText, rewrite } from './rewrite';

interface Rule {
  /** What a text must hold for the pattern to match. Looking for it is many times quicker than trying the pattern. */
  sign?: RegExp;
  pattern: RegExp;
  replacement: string | ((found: string) => string);
}

function outsideCode(sign: RegExp, pattern: RegExp, replacement: string): Rule {
  return {
    sign,
    pattern: new RegExp(`${INLINE_CODE.source}|${pattern.source}`, 'gu'),
    replacement: (found) => found.startsWith(CODE_START) ? found : replacement,
  };
}

/** Anything but Latin letters and common punctuation. */
const UNCOMMON = /[^\0-\xAC\xAE-\u02FF\u2010-\u2027]/;

/** In order: each rule reads what the ones before it wrote. */
const RULES: Rule[] = [
  // A word that was wrapped at a soft hyphen.
  { pattern: /\xAD(?:\r\n?|\n)[ \t]*/gu, replacement: '' },
  // Soft hyphens, zero-width characters, direction marks and the byte-order mark.
  { sign: UNCOMMON, pattern: /\p{Cf}+/gu, replacement: '' },
  {
    sign: UNCOMMON,
    pattern: /\P{M}?\p{M}+|[\u1100-\u11FF]+|[\u0374\u037E\u0387\u1F71-\u1FFD\u2126\u212A\u212B\uF900-\uFAFF]/gu,
    replacement: (found) => found.normalize('NFC'),
  },
  { pattern: /[ﬀ-ﬆ…]/gu, replacement: (found) => found.normalize('NFKC') },
  { pattern: /[‐‑]/gu, replacement: '-' },
  // A line that was wrapped at a hyphen, unlike "pre- and post-war".
  { sign: /-[\r\n]/, pattern: /(?<=\p{L}-)(?:\r\n?|\n)[ \t]*(?!and |or )(?=\p{L})/gu, replacement: '' },
  // Emphasis marks are not paired, so that a block or a half-typed phrase may hold one alone. snake_case and 2*3 stay.
  outsideCode(/[_*]/, /(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])|(?<![\d\s*])\*+|\*+(?![\d\s*])|(?<!\d|\*)\*+(?=\d)|(?<=\d)\*+(?!\d|\*)/u, ''),
  { pattern: /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, replacement: ' ' },
  { pattern: /^ | $/gu, replacement: '' },
  outsideCode(/[“-‟«»]/, /(?<=^| )« | »(?![\p{L}\p{N}])|[“”„‟«»]/u, '"'),
  // TeX's quotation marks.
  outsideCode(/``|''/, /(?<!`)``(?!`)|''(?!')/u, '"'),
  outsideCode(/[‘-‛‹›ʼ´`′]/, /[‘’‚‛‹›ʼ]|(?<=\p{L})[´`′](?=\p{L})/u, '\''),
  outsideCode(/[–‒]/, /(?<=[\p{L}\p{N}])[–‒](?=[\p{L}\p{N}])/u, '-'),
  outsideCode(/[-‒-―⸺⸻]/, / ?(?:[—–‒―⸺⸻]|--)[-—–‒―⸺⸻]* ?|(?:^| )-(?: |$)/u, '—'),
  outsideCode(/\. \./, /\. \. \./u, '...'),
];

/** Gives one spelling to all the ways in which people type and save the same words. */
export function respell(original: MappedText): MappedText {
  return RULES.reduce((mapped, rule) => rewrite(mapped, editsBy(rule, mapped.text)), original);
}

function editsBy({ sign, pattern, replacement }: Rule, text: string): Edit[] {
  if (sign && !sign.test(text)) return [];
  const edits: Edit[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replaced = typeof replacement === 'string' ? replacement : replacement(match[0]);
    if (replaced !== match[0]) edits.push({ start: match.index, end: pattern.lastIndex, text: replaced });
  }
  return edits;
}
