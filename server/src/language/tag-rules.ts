// What is known of a word's tag without the tagger.
import { words } from '../base/words';
import type { Lemmatiser } from './lemmas';
import { isTitleBefore } from './titles';
import { isIdentifier } from './tokens';
import type { Sentence } from './types';

const PREFIXED_SURNAME = /^(?:O'|D'|Mc)\p{Lu}\p{Ll}/u;
const NAMES_LIKE_MODALS = words('Will May');
const ADVERBS_BEFORE_VERBS = words('almost already also always even just never often once soon still then');
const TWO_OBJECTS = words(`
  allow ask bid bring buy call cause charge cost deny do feed fetch find get give grant hand hear help leave lend let make offer owe pass pay
  promise read refuse save see sell send serve show spare take teach tell watch wish write`);
const NO_DETERMINER = words(`
  today tonight tomorrow yesterday days hours weeks months years
  anything everything nothing something anyone everyone someone`);

/** Outside a question, a modal has a bare verb after it. So in "Will never came" it is a name. */
function isNameLikeModal(sentence: Sentence, at: number, lemmatiser: Lemmatiser): boolean {
  if (!NAMES_LIKE_MODALS.has(sentence[at].word) || sentence.some(({ word }) => word === '?')) return false;
  const verb = sentence.slice(at + 1).find(({ word }) => !word.endsWith('ly') && !ADVERBS_BEFORE_VERBS.has(word))?.word;
  return verb !== undefined && lemmatiser.lemmaOf(verb, 'VBD') !== verb;
}

/** For each token, whether it can only be a proper noun. */
export function sureNames(sentence: Sentence, lemmatiser: Lemmatiser): boolean[] {
  const titled = sentence.map((token, i) => i > 0 && isTitleBefore(sentence[i - 1], token));
  return sentence.map((token, i) => (
    isIdentifier(token) || titled[i] || titled[i + 1] || PREFIXED_SURNAME.test(token.word) || isNameLikeModal(sentence, i, lemmatiser)
  ));
}

/** "Her" before a noun owns it, unless the verb takes two objects ("paid her money") or the noun tells when ("met her yesterday"). */
export function ownsNextNoun(sentence: Sentence, her: number, nextTag: string | undefined, lemmatiser: Lemmatiser): boolean {
  const verb = lemmatiser.lemmaOf(sentence[her - 1]?.lower ?? '', 'VBD');
  return (nextTag === 'NN' || nextTag === 'NNS') && !TWO_OBJECTS.has(verb) && !NO_DETERMINER.has(sentence[her + 1].lower);
}
