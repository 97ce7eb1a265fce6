// The models know no neopronouns, so a declared one is parsed as the same form of "she".
import { capitalised } from '../base/lettering';
import type { Passage } from '../classes/types';
import { textOf } from '../language/mentions';
import type { Token } from '../language/types';
import { COMMON_SETS } from '../project/pronoun-sets';
import type { Block, Prose } from '../text/block';
import { findQuotations } from '../text/quotations';
import { rewrite } from '../text/rewrite';
import type { Neopronoun } from './declarations';
import type { Resolver } from './resolver';

type Neopronouns = ReadonlyMap<string, Neopronoun>;

const [SHE] = COMMON_SETS;

/** A whole word that may be a pronoun: not "'em", "the fae", or "Em" in the middle of a sentence. */
const WORD = /(?<![\p{L}-]|\b(?:[Tt]he|[Aa]n?) )(?:(?<!')\p{Ll}+|(?<![\p{L},;] )\p{Lu}\p{L}*)(?![\p{L}-])/gu;

export function asShe(word: string, { form }: Neopronoun): string {
  return word === word.toLowerCase() ? SHE[form] : capitalised(SHE[form]);
}

export function hasNeopronoun(prose: string, neopronouns: Neopronouns): boolean {
  return neopronouns.size > 0 && (prose.match(WORD) ?? []).some((word) => neopronouns.has(word.toLowerCase()));
}

/** The passage has the writer's own words again. */
export function readWithNeopronouns(block: Block, prose: Prose, neopronouns: Neopronouns, { read }: Resolver): Passage {
  const found = [...prose.text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const neopronoun = neopronouns.get(word.toLowerCase());
    return neopronoun ? { start: index, end: index + word.length, text: asShe(word, neopronoun), word, family: neopronoun.family } : [];
  });
  const known = rewrite(prose, found);
  const passage = read(block, { ...known, quotations: findQuotations(known.text, block.openQuotes).spans });

  const byStart = new Map(found.map((place) => [prose.toSource(place).start, place]));
  const familyOf = new Map<Token, string>();
  for (const token of passage.sentences.flat()) {
    const place = byStart.get(token.start);
    if (token.word !== place?.text) continue;
    Object.assign(token, { word: place.word, lower: place.word.toLowerCase(), lemma: place.family });
    familyOf.set(token, place.family);
  }
  for (const mention of passage.mentions) {
    const family = familyOf.get(mention.head);
    mention.text = textOf(mention.tokens);
    if (family && mention.pronoun) Object.assign(mention, { pronoun: { ...mention.pronoun, family }, gender: 'unknown' });
  }
  return passage;
}
