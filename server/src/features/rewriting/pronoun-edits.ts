import { inSource, type Occurrence } from '../../analysis/chain';
import { inCaseOf, isInCapitals } from '../../base/lettering';
import { words } from '../../base/words';
import type { Sentence, Token } from '../../language/types';
import type { PronounSet } from '../../project/pronoun-sets';
import type { Edit } from '../../text/rewrite';
import { inMarkupOf } from './inner-markup';
import { formOf, type Judged } from './pronoun-form';
import { verbsOf } from './subject-verbs';
import { pluralVerb, singularVerb } from './verb-forms';

/** In tokens. A verb this near joins the pronoun's edit, so that neither is changed without the other. */
const NEAR = 8;

/** Each pair is in alphabetical order, so "s/he" is the last. */
const EITHER_GENDER = words('he/she her/him her/his hers/his he/s');

/** "He or she" is nobody in particular, and a "she-wolf" no person. */
function isSetPhrase({ index }: Token, sentence: Sentence): boolean {
  return [-1, 1].some((step) => {
    const [joint, other] = [sentence[index + step], sentence[index + 2 * step]];
    if (!joint || !other) return false;
    if (joint.lower !== 'or' && joint.word !== '/') return joint.word === '-';
    return EITHER_GENDER.has([sentence[index].lower, other.lower].sort().join('/'));
  });
}

/** The new words for a pronoun and the verbs that agree with it, in the order of the text. */
function newWords(pronoun: Token, sentence: Sentence, from: PronounSet, to: PronounSet): Judged<[Token, string][]> {
  const form = formOf(pronoun, sentence, from);
  const changed: [Token, string][] = [[pronoun, to[form.value]]];
  let sure = form.sure && !isSetPhrase(pronoun, sentence);
  if (form.value === 'subject' && (from.subject === 'they') !== (to.subject === 'they')) {
    for (const verb of verbsOf(pronoun, sentence)) {
      const word = (to.subject === 'they' ? pluralVerb : singularVerb)(verb.value, pronoun, sentence);
      if (word && word.value !== verb.value.lower) changed.push([verb.value, word.value]);
      if (word) sure &&= verb.sure && word.sure;
    }
  }
  return { value: changed.sort(([a], [b]) => a.index - b.index), sure };
}

/** The edits that turn one pronoun into another set's. They keep the markup, line breaks and apostrophes between the words. */
export function editsFor(occurrence: Occurrence, text: string, from: PronounSet, to: PronounSet): Judged<Edit[]> {
  const { mention: { head, sentence: position }, passage } = occurrence;
  const sentence = passage.sentences[position];
  const { value: changed, sure } = newWords(head, sentence, from, to);
  const edits: Edit[] = [];
  changed.forEach(([token, word], index) => {
    const { start, end } = inSource(occurrence, token);
    const old = text.slice(start, end);
    const cased = isInCapitals(head.word) && token.word === token.word.toUpperCase() ? word.toUpperCase() : inCaseOf(token.word, word);
    // A contraction keeps the writer's own kind of apostrophe.
    const written = word.startsWith('\'') ? old.slice(0, 1 - token.word.length) + cased.slice(1) : inMarkupOf(old, cased);
    const last = edits.at(-1);
    const between = index > 0 ? sentence.slice(changed[index - 1][0].index + 1, token.index) : [];
    const isParted = passage.mentions.some((mention) => mention.pronoun?.person === 3 && between.includes(mention.head));
    if (last && between.length <= NEAR && !isParted) {
      edits[edits.length - 1] = { start: last.start, end, text: last.text + text.slice(last.end, start) + written };
    } else {
      edits.push({ start, end, text: written });
    }
  });
  return { value: edits, sure };
}
