import { inSource } from '../../analysis/chain';
import { cached } from '../../base/collections';
import { capitalised, inCaseOf, isCapitalised } from '../../base/lettering';
import { words } from '../../base/words';
import type { Passage } from '../../classes/types';
import { isCode } from '../../language/tokens';
import type { Mention, Sentence, Token } from '../../language/types';
import type { Edit } from '../../text/rewrite';
import { verbsOf } from '../rewriting/subject-verbs';
import { isAdverb, pluralVerb, singularVerb } from '../rewriting/verb-forms';
import { BlockSource } from './copy';
import { nounOf, withClosingMark } from './noun';
import { isPossessive } from './pronouns';
import type { Site } from './site';

/** What is named a second time is known, and takes "the" in place of these. */
const INDEFINITE = words('a an another any each every no some');
/** The article of "a lot of" belongs to the idiom. */
const AMOUNTS = words('lot few little couple bit');
const QUANTIFIERS = words('certain many more most several');

/** In characters. */
const NEARBY = 5000;

/** A noun cannot carry a contraction as a pronoun does: "the files're". These are its words after a singular and after a plural. */
const SPELLED_OUT: Partial<Record<string, [string, string]>> = { '\'re': ['is', 'are'], '\'ve': ['has', 'have'], '\'ll': ['will', 'will'] };

const SOURCES = new WeakMap<Passage, BlockSource>();

/** The edits, in order, that put a phrase in a pronoun's place. */
export function replacementOf(text: string, site: Site, phrase: Site): Edit[] {
  const { occurrence: { start, end, mention }, block } = site;
  const [own, source] = [site, phrase].map((other) => sourceOf(text, other));
  const tokens = nounOf(phrase.occurrence.mention, isPossessive(site));
  const capital = isCapitalised(mention.head.word);
  const article = lacksArticle(phrase.occurrence.mention, tokens) ? cased('the ', capital) : '';
  const closed = withClosingMark(tokens, phrase.sentence);
  const span = { start: closed[0].start, end: closed[closed.length - 1].end };
  const copy = article + source.copy(span, openingOf(phrase, capital && !article), !own.isInLink(mention));
  const noun = block.kind === 'cell' ? copy.replace(/(?<!\\)\|/g, '\\|') : copy;
  if (isPossessive(site)) return [{ start, end, text: noun + possessiveMark(tokens, text, start) }];
  const isPlural = mention.number === 'plural' && phrase.occurrence.mention.number !== 'singular';
  const verbs = verbChanges(site, isPlural).map(([verb, word]) => ({ ...inSource(site.occurrence, verb), text: word }));
  return [{ start, end, text: noun }, ...verbs].sort((a, b) => a.start - b.start);
}

/** A passage outlives its version of the text, all of which a slice would keep alive. */
function sourceOf(text: string, { block: { start, end, format }, occurrence }: Site): BlockSource {
  return cached(SOURCES, occurrence.passage, () => new BlockSource(structuredClone(text.slice(start, end)), format));
}

/** A singular "they" takes plural verbs, and its noun does not. */
function verbChanges({ occurrence: { mention: { head, number } }, sentence }: Site, isPlural: boolean): [Token, string][] {
  const changes = new Map<Token, string>();
  for (const { value: verb } of number === 'plural' && !isPlural && head.lower === 'they' ? verbsOf(head, sentence) : []) {
    const singular = singularVerb(verb, head, sentence)?.value;
    if (singular) changes.set(verb, inCaseOf(verb.word, singular));
  }
  const next = sentence.at(head.index + 1);
  if (next && !next.spaceBefore) {
    const contraction = next.lower === '\'s' ? pluralVerb(next, head, sentence)?.value : next.lower;
    const word = contraction === '\'d' ? hadOrWould(next, sentence) : SPELLED_OUT[contraction ?? '']?.[Number(isPlural)];
    if (word) changes.set(next, ` ${word}`);
  }
  return [...changes];
}

function hadOrWould({ index }: Token, sentence: Sentence): string {
  const verb = sentence.slice(index + 1).find((token) => !isAdverb(token) || token.lower === 'better');
  return verb?.lower === 'better' || /^VB[DN]$/.test(verb?.tag ?? '') ? 'had' : 'would';
}

function cased(word: string, capital: boolean): string {
  return capital ? capitalised(word) : word.replace(/^./u, (first) => first.toLowerCase());
}

/** A bare plural needs one. A bare singular is a mass noun or a name, and stays as it was written. */
function lacksArticle({ head }: Mention, tokens: Token[]): boolean {
  const isDetermined = tokens.some(({ tag, lower, index }) => index < head.index && (/^(?:P?DT|PRP\$|POS)$/.test(tag) || QUANTIFIERS.has(lower)));
  return head.tag === 'NNS' && !isDetermined && !/\p{Lu}/u.test(head.word.slice(1));
}

/** The change to a phrase's first word: its article, and a capital that comes or goes with the start of a sentence. */
function openingOf({ occurrence: { mention }, sentence }: Site, capital: boolean): Edit[] {
  const [first] = mention.tokens;
  const { start, end, word, lower, tag } = first;
  const isIndefinite = first !== mention.head && INDEFINITE.has(lower) && !AMOUNTS.has(mention.tokens[1].lower);
  if (isIndefinite && mention.entity !== 'person') return [{ start, end, text: cased('the', capital) }];
  if (isCode(first) || tag.startsWith('NNP') || /\p{Lu}/u.test(word.slice(1))) return [];
  const opensSentence = first.index === 0 || !/^[\p{L}\p{N},]/u.test(sentence[first.index - 1].word);
  const isFunctionWord = /^(?:DT|PRP\$)$/.test(tag);
  const changed = capital || opensSentence || isFunctionWord ? cased(word, capital) : word;
  return changed === word ? [] : [{ start, end, text: changed }];
}

/** The apostrophe is curly if the writer's nearest ones are. */
function possessiveMark(tokens: Token[], text: string, offset: number): string {
  const apostrophe = /\p{L}’/u.test(text.slice(Math.max(0, offset - NEARBY), offset + NEARBY)) ? '’' : '\'';
  const { tag, lower } = tokens[tokens.length - 1];
  return /^NNP?S$/.test(tag) && lower.endsWith('s') ? apostrophe : `${apostrophe}s`;
}
