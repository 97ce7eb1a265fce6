import { isCapitalised } from '../base/lettering';
import { words } from '../base/words';
import { SPEECH_VERBS } from './speech-verbs';
import { asTitle } from './titles';
import type { Token } from './types';

/** Longer sentences are parsed in pieces: they are lists or lack punctuation, and would give phrases without end. */
export const LONGEST_SENTENCE = 250;

const TERMINAL = /^(?:[!?]+|\.+)$/;
const CLOSER = /^["')\]]$/;
const OPENER = /^["'([]$/;

/** After an abbreviation, only such a word shows that a new sentence has begun. */
const SENTENCE_OPENERS = words('A An The This That These Those There I We You He She It They His Her Its Their Our My But And So Then In On At If When While However Yet After As');
/** After a quotation, these begin a sentence even before a verb of speech. */
const NEW_SUBJECTS = words('He She They We The');
const NEVER_FINAL = words('e.g. i.e. cf. vs.');
/** A full stop and a number after these is one reference: "fig. 2". */
const NUMBERED = words('no fig p art sec v c');

const SPEECH_IN_THE_PAST = new Set([
  ...words('said says told began wrote thought'),
  ...[...SPEECH_VERBS].map((verb) => `${verb.replace(/e$/, '').replace(/y$/, 'i')}ed`),
]);

/** In `"Are you ill?" Mr. Bennet asked.` the capital begins a name, and no sentence. */
function isAttribution(tokens: Token[], from: number): boolean {
  let at = from;
  while (at < tokens.length && at < from + 3 && isCapitalised(tokens[at].word)) at++;
  return SPEECH_IN_THE_PAST.has(tokens[at]?.word) && !NEW_SUBJECTS.has(tokens[from].word);
}

/** Whether a sentence begins at `next`, given the token before it that is not a closing mark. */
function beginsSentence(tokens: Token[], last: number, next: number): boolean {
  const { word } = tokens[last];
  const following = OPENER.test(tokens[next].word) ? tokens[next + 1] ?? tokens[next] : tokens[next];
  if (!TERMINAL.test(word)) {
    const brokenOff = word === '—' && next > last + 1;
    return (brokenOff || (word.endsWith('.') && !asTitle(word))) && SENTENCE_OPENERS.has(following.word) && !NEVER_FINAL.has(word);
  }
  if (word === '.') return !/^[,;:]/.test(following.word) && !(/^\d/.test(following.word) && NUMBERED.has(tokens[last - 1]?.lower));
  return !/^[\p{Ll},;:—]/u.test(following.word) && !(next > last + 1 && isAttribution(tokens, next));
}

export function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  let start = 0;
  let last = 0;
  for (let next = 1; next < tokens.length; next++) {
    const { word, spaceBefore } = tokens[next];
    if (CLOSER.test(word) && !spaceBefore && next - start < LONGEST_SENTENCE) continue;
    const mayBegin = spaceBefore || (isCapitalised(tokens[next].word) && TERMINAL.test(tokens[next - 1].word));
    if (next - start >= LONGEST_SENTENCE || (mayBegin && beginsSentence(tokens, last, next))) {
      sentences.push(tokens.slice(start, next));
      start = next;
    }
    last = next;
  }
  return tokens.length ? [...sentences, tokens.slice(start)] : [];
}
