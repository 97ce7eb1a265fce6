import { words } from '../../base/words';
import type { Sentence, Token } from '../../language/types';
import type { Judged } from './pronoun-form';

const PLURALS = new Map(Object.entries({ is: 'are', was: 'were', has: 'have', does: 'do', goes: 'go', quizzes: 'quiz', focuses: 'focus' }));
const SINGULARS = new Map([...PLURALS].map(([singular, plural]) => [plural, singular] as const)).set('\'re', '\'s').set('\'ve', '\'s');
const SINGULAR_ENDING = /ies$|(?<=ss|sh|ch|x|zz|tz|o)es$|s$/;
/** Their "e" is their own, and no part of the ending. */
const KEEP_E = words('aches caches canoes hoes shoes tiptoes toes belies dies lies ties underlies unties vies');
/** "They put" may be either tense. */
const SAME_IN_PAST = words('beat bet bid burst cast cost cut hit hurt let put quit read rid set shed shut split spread thrust upset');
/** The first is that of "ain't". */
const UNCHANGING = words('ai be dare');
/** "If she were". */
const SUPPOSING = words('if though wish wishes wished suppose unless');

/** After "she's", these can only be what she has done. */
const PERFECT = words('been got gotten had gone come become arrived died fallen grown happened lived stayed');
/** And these, unless an object follows, say what she is. */
const STATES = words(`
  afraid allowed annoyed ashamed bored born bound called concerned confused convinced delighted determined disappointed dressed engaged
  excited exhausted frightened interested married meant named pleased prepared satisfied scared supposed surprised tired upset used worried`);

export function isAdverb({ tag, lower }: Token): boolean {
  return tag.startsWith('RB') || lower === 'n\'t' || /sel(?:f|ves)$/.test(lower);
}

/** The first word after a token's that is no adverb. */
export function nextWord(index: number, sentence: Sentence): Token | undefined {
  return sentence.slice(index + 1).find((token) => !isAdverb(token));
}

/** Whether an "'s" at or before this place is "has" rather than "is". */
function meansHas(index: number, sentence: Sentence): Judged<boolean> {
  const verb = nextWord(index, sentence);
  if (!verb) return { value: false, sure: true };
  if (PERFECT.has(verb.lower)) return { value: true, sure: true };
  if (STATES.has(verb.lower)) return { value: false, sure: !/^(?:PRP|DT)/.test(sentence[verb.index + 1]?.tag ?? '') };
  if (!/^VB[DN]?$/.test(verb.tag) && !/..ed$/.test(verb.lower)) return { value: false, sure: true };
  const next = sentence[verb.index + 1];
  if (next?.lower === 'by') return { value: false, sure: true };
  return { value: true, sure: /^(?:PRP|DT|NN|CD)/.test(next?.tag ?? '') };
}

/** A verb as it is after "they", if that differs. */
export function pluralVerb(verb: Token, subject: Token, sentence: Sentence): Judged<string> | undefined {
  const { lower, tag } = verb;
  if (lower === '\'s') {
    const { value, sure } = meansHas(Math.max(verb.index, subject.index), sentence);
    // "Where's she" is "where are they", but "what's she want" is neither.
    return verb.index < subject.index ? { value: value ? ' have' : ' are', sure } : { value: value ? '\'ve' : '\'re', sure };
  }
  const irregular = PLURALS.get(lower);
  if (irregular) return { value: irregular, sure: true };
  if (!/^(?:VBZ|NNS)$/.test(tag) || !/[^s]s$/.test(lower)) return undefined;
  const stem = KEEP_E.has(lower) ? lower.slice(0, -1) : lower.replace(SINGULAR_ENDING, (ending) => (ending === 'ies' ? 'y' : ''));
  return { value: stem, sure: true };
}

/** A verb as it is after "she", if that differs. */
export function singularVerb(verb: Token, subject: Token, sentence: Sentence): Judged<string> | undefined {
  const { lower, tag } = verb;
  const isSupposed = lower === 'were' && sentence.slice(Math.max(subject.index - 2, 0), subject.index).some((token) => SUPPOSING.has(token.lower));
  if (isSupposed) return undefined;
  const irregular = SINGULARS.get(lower);
  if (irregular) return { value: irregular, sure: true };
  if (SAME_IN_PAST.has(lower) && !/^VBP?$/.test(tag)) return { value: lower, sure: false };
  if (!/^(?:VBP?|NN)$/.test(tag) || UNCHANGING.has(lower)) return undefined;
  const value = /[^aeiou]y$/.test(lower) ? `${lower.slice(0, -1)}ies` : lower + (/(?:s|sh|ch|x|z|[^o]o)$/.test(lower) ? 'es' : 's');
  return { value, sure: !SAME_IN_PAST.has(lower) };
}
