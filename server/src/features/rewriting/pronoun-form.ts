// "Her" is "him" or "his", and "his" is "her" or "hers". The next word mostly tells which.
import { words } from '../../base/words';
import { hasRelation } from '../../language/tree';
import type { Sentence, Token } from '../../language/types';
import { PRONOUN_FORMS, type PronounForm, type PronounSet } from '../../project/pronoun-sets';

/** What a word is taken for, and whether the sentence could be read otherwise. */
export interface Judged<Value> {
  value: Value;
  sure: boolean;
}

/** No noun phrase goes on with one of these after its determiner. */
const ENDS_PHRASE = words(`
  a an the this that these those some any no all each another such my your his her its our their i you he she it we they me him us them
  myself yourself himself herself itself ourselves themselves anything everything nothing something anyone everyone someone
  of to in on at by for from with without into onto upon about as than through towards toward against among between until till during
  and or but nor if because though although while when where whether which who whom whose what how why since unless
  is was are were be been has had have would could should shall must did does not again away here there too alone once twice`);
/** After these, what follows "her" can be a second object or a verb: "gave her money", "saw her smile". */
const TAKES_OBJECT_AND_MORE = words(`
  allow ask bid bring buy call cause consider cost deny do feel find get give grant hand hear help keep leave lend let make offer owe pay
  promise refuse render save see send set show spare teach tell think watch wish write`);
/** "Held her back". */
const NOUN_OR_ADVERB = words('back home round right best last more most less enough');
const MAY_GRADE = words('once twice too');
/** "Met her yesterday". */
const TIME = /day$|^tonight$|^tomorrow$/;
const BREAKS = words('— ... ,');

function isWord({ word }: Token): boolean {
  return /^[\p{L}\p{N}$£€]/u.test(word);
}

/** The word after a pronoun, past an opening mark: his "friend". */
function wordAfter({ index }: Token, sentence: Sentence): Token | undefined {
  const [next, then] = sentence.slice(index + 1);
  return next && /^["'([]$/.test(next.word) && next.spaceBefore && then && !then.spaceBefore ? then : next;
}

/** Whether a pronoun is the determiner of what follows it. If not, it has the other form. */
function ownsNext(pronoun: Token, sentence: Sentence, otherwise: PronounForm): Judged<boolean> {
  const next = wordAfter(pronoun, sentence);
  const tagged = pronoun.tag === 'PRP$';
  if (!next || !isWord(next)) {
    const breaksOff = tagged && BREAKS.has(next?.word ?? '') && hasRelation(pronoun, 'nmod:poss');
    return { value: false, sure: !breaksOff };
  }
  const then = sentence.at(next.index + 1);
  if (next.lower === 'own') return { value: true, sure: true };
  // "Her well-worn coat".
  if (then?.word === '-' && !then.spaceBefore) return { value: true, sure: tagged };
  // "His and Ann's coats", "her and her sister's".
  if (next.tag === 'CC' && sentence.slice(next.index + 1, next.index + 4).some(({ tag }) => tag === 'POS')) return { value: tagged, sure: false };
  // "Her once fair face", "found her too proud".
  if (MAY_GRADE.has(next.lower) && isAdjective(then)) return { value: tagged, sure: false };
  if (ENDS_PHRASE.has(next.lower)) return { value: false, sure: true };
  return otherwise === 'possessive' ? ownsLikeHis(tagged, next, then) : ownsLikeHer(pronoun, next, sentence);
}

function isAdjective(token: Token | undefined): boolean {
  return /^(?:JJ|VBN)/.test(token?.tag ?? '');
}

function isNoun(token: Token | undefined): boolean {
  return token?.tag.startsWith('NN') ?? false;
}

/** "His hat fell", or "his fell". */
function ownsLikeHis(tagged: boolean, next: Token, then: Token | undefined): Judged<boolean> {
  const nounFollows = !/^(?:RB|VBD|MD|IN)$/.test(next.tag) || isAdjective(then) || isNoun(then);
  return { value: nounFollows || (next.tag === 'RB' && tagged), sure: nounFollows && !/^VB[ZP]$/.test(next.tag) };
}

/** "Took her money", or "gave her money". */
function ownsLikeHer(pronoun: Token, next: Token, sentence: Sentence): Judged<boolean> {
  const [previous, then] = [sentence[pronoun.index - 1], sentence.at(next.index + 1)];
  const tagged = pronoun.tag === 'PRP$';
  const couldBeObject = previous && isWord(previous) && !/^(?:CC|W|DT|PDT)/.test(previous.tag);
  if (!couldBeObject) return { value: true, sure: tagged };
  const mayBeAdverb = NOUN_OR_ADVERB.has(next.lower) && previous.tag.startsWith('VB');
  const takesMore = TAKES_OBJECT_AND_MORE.has(previous.lemma);
  if (tagged) {
    const ownsNoun = hasRelation(pronoun, 'nmod:poss') && isNoun(sentence[pronoun.head]) && /^(?:NN|JJ)/.test(next.tag);
    return { value: true, sure: ownsNoun && !mayBeAdverb && !takesMore };
  }
  const nounFollows = isNoun(next) || (/^(?:JJ|VB[GN])/.test(next.tag) && isNoun(then));
  if (nounFollows && !takesMore && !TIME.test(next.lower)) return { value: true, sure: false };
  return { value: false, sure: !mayBeAdverb && /^(?:RB|RP|IN|TO|DT|MD|W)/.test(next.tag) && !isAdjective(then) };
}

/** Which of a set's forms a pronoun is. */
export function formOf(pronoun: Token, sentence: Sentence, set: PronounSet): Judged<PronounForm> {
  const [first = 'reflexive', second] = PRONOUN_FORMS.filter((form) => set[form] === pronoun.lower);
  if (!second) return { value: first, sure: true };
  if (first === 'subject') return { value: hasRelation(pronoun, 'nsubj') ? first : second, sure: false };
  const otherwise = first === 'determiner' ? second : first;
  const { value, sure } = ownsNext(pronoun, sentence, otherwise);
  return { value: value ? 'determiner' : otherwise, sure };
}
