import type { Span } from '../base/span';
import { CODE_END, CODE_START } from '../text/block';
import { genderOf, numberOf } from './agreement-marks';
import type { Lexicons } from './lexicons';
import { nameOf } from './names';
import type { Phrase } from './phrases';
import { roleOf } from './roles';
import type { Mention, Name, Sentence, Token } from './types';

const CODE_MARKS = new RegExp(`[${CODE_START}${CODE_END}]`, 'g');

export function textOf(tokens: Token[]): string {
  return tokens.reduce((text, token) => text && token.spaceBefore ? `${text} ${token.word}` : text + token.word, '').replace(CODE_MARKS, '');
}

function kindOf({ coordination, pronoun }: Phrase, name: Name | undefined): Mention['kind'] {
  if (coordination) return 'coordination';
  if (pronoun) return 'pronoun';
  return name ? 'name' : 'nominal';
}

/** A coordination has no words of its own but its conjunction. */
function coreOf(sentence: Sentence, phrase: Phrase, phrases: Phrase[]): Span {
  const { head, first, last } = phrase;
  if (phrase.coordination) {
    const { start, end } = sentence.findLast((token) => token.relation === 'cc' && sentence[token.head]?.head === head.index && token.index <= last) ?? head;
    return { start, end };
  }
  let from = first;
  let to = phrase.pronoun ? last : head.index;
  for (const inner of phrases) {
    if (inner.first >= first && inner.last < head.index) from = Math.max(from, inner.last + 1);
  }
  while (from < head.index && /^(POS|HYPH|,|'')$/.test(sentence[from].tag)) from++;
  for (const { relation, index } of head.dependents) if (relation === 'flat' && index <= last) to = Math.max(to, index);
  return { start: sentence[from].start, end: sentence[to].end };
}

/** @param offset How many mentions the passage has before this sentence. */
export function mentionsOf(sentence: Sentence, position: number, phrases: Phrase[], offset: number, lexicons: Lexicons): Mention[] {
  return phrases.map((phrase, i) => {
    const { head, first, last, coordination } = phrase;
    const tokens = sentence.slice(first, last + 1);
    const name = coordination || phrase.pronoun ? undefined : nameOf(sentence, phrase, lexicons.nicknames);
    let parent = i - 1;
    while (parent >= 0 && phrases[parent].last < last) parent--;
    return {
      start: sentence[first].start,
      end: sentence[last].end,
      text: textOf(tokens),
      core: coreOf(sentence, phrase, phrases),
      sentence: position,
      tokens,
      head,
      kind: kindOf(phrase, name),
      pronoun: phrase.pronoun,
      name,
      role: roleOf(sentence, head),
      number: numberOf(sentence, phrase),
      gender: genderOf(phrase, name, lexicons.genders),
      entity: head.entity,
      parent: parent < 0 ? -1 : offset + parent,
    };
  });
}
