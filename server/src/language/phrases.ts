import { words } from '../base/words';
import { beginsReciprocal, demonstrativePronoun, EACH_OTHER, personalPronoun, type PronounEntry } from './pronouns';
import type { Sentence, Token } from './types';

/** A noun phrase, by the indices of its first and last token. */
export interface Phrase {
  head: Token;
  first: number;
  last: number;
  pronoun?: PronounEntry;
  coordination?: boolean;
}

/** Relations in which other words than nouns head a noun phrase: "*some* of them", "the *poor*". */
const NOMINAL = words('nsubj nsubj:pass nsubj:outer obj iobj obl obl:agent obl:unmarked nmod nmod:poss nmod:unmarked appos');
const STAND_ALONE = words('this that these those all some any each both either neither another other many few several most more much half');
const INSIDE_A_WORD = words('flat fixed goeswith nmod:desc amod advmod case compound:prt discourse det nummod');
const BEFORE_HEAD = words('det det:predet amod compound nummod nmod:poss nmod:desc flat');
const AFTER_HEAD = words('flat compound nummod amod nmod nmod:unmarked acl acl:relcl goeswith');
/** A predicate noun heads its clause, so these are its dependents without being part of its phrase. */
const OF_THE_CLAUSE = words('nsubj cop aux mark case cc expl');
const SETS_OFF = /^[,;:—([]/;

function isNoun({ tag }: Token): boolean {
  return tag.startsWith('NN');
}

function isPunctuation({ relation, word }: Token): boolean {
  return relation === 'punct' || !/[\p{L}\p{N}%$£€\uFDD0]/u.test(word);
}

function leftEdge(token: Token): number {
  const outer = token.dependents[0];
  return outer && outer.index < token.index ? leftEdge(outer) : token.index;
}

function rightEdge(token: Token): number {
  const outer = token.dependents.at(-1);
  return outer && outer.index > token.index ? rightEdge(outer) : token.index;
}

/** The "law" of "sister-in-law". */
function endsHyphenatedWord(sentence: Sentence, token: Token): boolean {
  return sentence[token.index - 1]?.word === '-' && token.head >= 0 && token.head < token.index
    && sentence.slice(token.head + 1, token.index + 1).every(({ spaceBefore }) => !spaceBefore);
}

function headsPhrase(sentence: Sentence, token: Token): boolean {
  const { tag, relation } = token;
  if (isPunctuation(token) || tag.startsWith('W')) return false;
  if (relation === 'compound') return isNamedModifier(sentence, token);
  if (isNoun(token)) return !INSIDE_A_WORD.has(relation) && !endsHyphenatedWord(sentence, token);
  const isDetermined = token.dependents.some((dependent) => dependent.relation === 'det' || dependent.relation === 'nmod:poss');
  if (!/^(CD|\$|ADD|FW|SYM|PRP)/.test(tag) && !STAND_ALONE.has(token.lower) && !isDetermined) return false;
  const governed = relation === 'conj' ? sentence[token.head] : token;
  return NOMINAL.has(governed.relation) || (tag === 'CD' && !INSIDE_A_WORD.has(relation));
}

/** A name before a common noun can be referred to later: "the *Paris* office". */
function isNamedModifier(sentence: Sentence, token: Token): boolean {
  return token.tag.startsWith('NNP') && !sentence[token.head].tag.startsWith('NNP');
}

function firstToken(sentence: Sentence, head: Token): number {
  let first = head.index;
  for (const dependent of head.dependents.filter(({ index }) => index < head.index).reverse()) {
    if (OF_THE_CLAUSE.has(dependent.relation)) break;
    if (BEFORE_HEAD.has(dependent.relation)) first = leftEdge(dependent);
  }
  while (first < head.index && (isPunctuation(sentence[first]) || sentence[first].lemma === 'be')) first++;
  // What stands in brackets before the phrase is no part of it: "[5] The tool".
  const bracket = sentence.slice(first, head.index).find(({ word }) => /^[()[\]{}]$/.test(word));
  return bracket && ')]}'.includes(bracket.word) ? bracket.index + 1 : first;
}

/** What a comma, dash or bracket sets off only adds to the phrase, so it is left out. */
function lastToken(sentence: Sentence, head: Token): number {
  let last = head.index;
  for (const dependent of head.dependents) {
    if (dependent.index < head.index || dependent.relation === 'punct') continue;
    if (!AFTER_HEAD.has(dependent.relation) || SETS_OFF.test(sentence[last + 1].word)) break;
    last = rightEdge(dependent);
  }
  const semicolon = sentence.findIndex(({ word, index }) => word === ';' && index > head.index);
  if (semicolon >= 0) last = Math.min(last, semicolon);
  while (last > head.index && isPunctuation(sentence[last])) last--;
  return last;
}

function coordinationAround(sentence: Sentence, { head, first }: Phrase): Phrase | undefined {
  const members = head.dependents.filter((token) => token.relation === 'conj' && token.index > head.index
    && sentence[leftEdge(token)].word !== ';' && headsPhrase(sentence, token)
    && !token.dependents.some(({ relation }) => relation === 'cop' || relation === 'nsubj'));
  const final = members.findLast((member) => member.dependents.some(({ relation }) => relation === 'cc'));
  return final && { head, first, last: lastToken(sentence, final), coordination: true };
}

function phraseOf(sentence: Sentence, head: Token): Phrase | undefined {
  const pronoun = personalPronoun(head);
  if (pronoun) return { head, first: head.index, last: head.index, pronoun };
  if (!headsPhrase(sentence, head)) return undefined;
  const [first, last] = [firstToken(sentence, head), lastToken(sentence, head)];
  return { head, first, last, pronoun: first === last ? demonstrativePronoun(head) : undefined };
}

/** The sentence's noun phrases, by first token and the longer first. */
export function findPhrases(sentence: Sentence): Phrase[] {
  const phrases: Phrase[] = [];
  for (let index = 0; index < sentence.length; index++) {
    if (beginsReciprocal(sentence, index)) {
      const head = sentence[sentence[index].head === index + 1 ? index + 1 : index];
      phrases.push({ head, first: index, last: ++index, pronoun: EACH_OTHER });
      continue;
    }
    const phrase = phraseOf(sentence, sentence[index]);
    const coordination = phrase && coordinationAround(sentence, phrase);
    if (coordination) phrases.push(coordination);
    if (phrase) phrases.push(phrase);
  }
  return phrases
    .sort((a, b) => a.first - b.first || b.last - a.last)
    .filter(({ first, last }, i, sorted) => first !== sorted[i - 1]?.first || last !== sorted[i - 1].last);
}
