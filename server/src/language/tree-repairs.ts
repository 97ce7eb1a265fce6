// The treebanks hold little fiction, so the parser often misreads a noun that stands just before a name.
import { words } from '../base/words';
import { isTitleBefore } from './titles';
import type { Sentence, Token } from './types';
import type { Word } from './vocabulary';
import { TIME_TOPIC } from './wordnet';

const MEALS = words('breakfast lunch luncheon tea dinner supper');

/** A title, or a noun without an article, that the parser made the head of the name after it: "*surgeon* Ruth Ellery". */
function describesName(sentence: Sentence, noun: Token, name: Token): boolean {
  if (name.head !== noun.index || name.tag !== 'NNP') return false;
  return isTitleBefore(noun, name) || (noun.tag === 'NN' && name.relation === 'appos'
    && !sentence.some(({ head, relation }) => head === noun.index && (relation === 'det' || relation === 'nmod:poss')));
}

function promoteName(sentence: Sentence, noun: Token, name: Token): void {
  for (const token of sentence) if (token.head === noun.index) token.head = name.index;
  [name.head, name.relation] = [noun.head, noun.relation];
  [noun.head, noun.relation] = [name.index, 'nmod:desc'];
}

/** Parts a time from the subject that the parser fused it with: "At *dawn* Margaret left", "That *night* Anna slept". */
function partTime(sentence: Sentence, time: Token): void {
  const end = sentence.findIndex(({ index, tag }) => index > time.index && tag !== 'NNP');
  const name = sentence.slice(time.index + 1, end).find(({ head, relation }) => head === time.index || relation.startsWith('nsubj'));
  if (!name) return;
  const before = sentence[time.index - 1];
  const preposition = before?.tag === 'IN' && !sentence.some(({ head }) => head === before.index) ? before : undefined;
  const isInsideName = time.head === name.index || sentence[time.head]?.head === name.index;
  const { head: verb, relation } = name.head === time.index ? time : name;
  if (!relation.startsWith('nsubj') || (name.head !== time.index && !(isInsideName && preposition))) return;
  Object.assign(name, { head: verb, relation });
  Object.assign(time, { head: verb, relation: preposition ? 'obl' : 'obl:unmarked', tag: time.tag.replace('P', '') });
  if (preposition) Object.assign(preposition, { head: time.index, relation: 'case' });
}

/** Call it before the tokens know their dependents. */
export function repairTree(sentence: Sentence, known: Word[]): void {
  sentence.forEach((noun, i) => {
    const name = sentence[i + 1];
    if (name?.tag !== 'NNP') return;
    const isTime = noun.word === noun.lower && (known[i].topic === TIME_TOPIC || MEALS.has(noun.word));
    if (isTime && noun.tag.startsWith('NN')) partTime(sentence, noun);
    if (describesName(sentence, noun, name)) promoteName(sentence, noun, name);
  });
}
