import { CODE_END, CODE_START } from './block';
import { type Edit, type MappedText, rewrite } from './rewrite';

type Rule = [pattern: RegExp, replacement: string | ((found: string) => string)];

export const INLINE_CODE = new RegExp(`${CODE_START}[^${CODE_END}]*${CODE_END}`, 'gu');

function outsideCode(pattern: RegExp, replacement: string): Rule {
  return [new RegExp(`${INLINE_CODE.source}|${pattern.source}`, 'gu'), (found) => found.startsWith(CODE_START) ? found : replacement];
}

/** In order: each rule reads what the ones before it wrote. */
const RULES: Rule[] = [
  // Soft hyphens, zero-width characters, direction marks and the byte-order mark.
  [/\p{Cf}+/gu, ''],
  [/\P{M}?\p{M}+|[\u1100-\u11FF]+|[\u0374\u037E\u0387\u1F71-\u1FFD\u2126\u212A\u212B\uF900-\uFAFF]/gu, (found) => found.normalize('NFC')],
  [/[ﬀ-ﬆ…]/gu, (found) => found.normalize('NFKC')],
  [/[‐‑]/gu, '-'],
  // A line that was wrapped at a hyphen, unlike "pre- and post-war".
  [/(?<=\p{L}-)(?:\r\n?|\n)[ \t]*(?!and |or )(?=\p{L})/gu, ''],
  // Emphasis marks are not paired, so that a block or a half-typed phrase may hold one alone. snake_case and 2*3 stay.
  outsideCode(/(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])|(?<![\d\s*])\*+|\*+(?![\d\s*])|(?<!\d|\*)\*+(?=\d)|(?<=\d)\*+(?!\d|\*)/u, ''),
  [/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' '],
  [/^ | $/gu, ''],
  outsideCode(/(?<=^| )« | »(?![\p{L}\p{N}])|[“”„‟«»]/u, '"'),
  outsideCode(/[‘’‚‛‹›ʼ]/u, '\''),
  outsideCode(/(?<=[\p{L}\p{N}])[–‒](?=[\p{L}\p{N}])/u, '-'),
  outsideCode(/ ?(?:[—–‒―⸺⸻]|--)[-—–‒―⸺⸻]* ?|(?:^| )-(?: |$)/u, '—'),
  outsideCode(/\. \. \./u, '...'),
];

/** Gives one spelling to all the ways in which people type and save the same words. */
export function respell(original: MappedText): MappedText {
  return RULES.reduce((mapped, rule) => rewrite(mapped, editsBy(rule, mapped.text)), original);
}

function editsBy([pattern, replacement]: Rule, text: string): Edit[] {
  const edits: Edit[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replaced = typeof replacement === 'string' ? replacement : replacement(match[0]);
    if (replaced !== match[0]) edits.push({ start: match.index, end: pattern.lastIndex, text: replaced });
  }
  return edits;
}
