// In the corpora a server, a client and a worker are people. In a manual they are programs.
import { words } from '../base/words';
import { isHeOrShe } from '../language/pronouns';
import type { Mention, ParsedPassage } from '../language/types';
import { SEMANTIC_CLASSES } from './types';

/** Nouns for one who acts that nowadays mostly name a machine or a part of a program. */
const MACHINES = words(`
  adapter assembler compiler daemon decoder emulator encoder generator handler installer loader logger mapper matcher printer processor
  resolver router scanner selector server specifier timer`);
/** These are as often people, so it takes an "it" to tell. */
const MACHINES_OR_PEOPLE = words(`
  agent broker builder caller checker child client collector consumer controller decorator dispatcher driver editor evaluator guest helper host
  inspector interpreter listener manager observer parent peer producer provider publisher reader receiver reporter runner sender subscriber
  tracker viewer watcher worker writer`);

/** Enough for "it" to be possible. The rest stays, since the noun may be a person after all. */
const MACHINE_SHARE = 0.75;

/** Whether one of these nouns stands as in a manual: not in the past tense, not in speech, and near no "he" or "she". */
export function mayBeMachine(mention: Mention, { mentions, sentences }: ParsedPassage): boolean {
  const { kind, number, head } = mention;
  const isItLater = ({ pronoun, start }: Mention): boolean => pronoun?.family === 'it' && start > mention.start;
  return kind === 'nominal' && head.quotation < 0
    && (MACHINES.has(head.lemma) || (MACHINES_OR_PEOPLE.has(head.lemma) && number === 'singular' && mentions.some(isItLater)))
    && !sentences[mention.sentence].some((token) => token.head < 0 && token.tag === 'VBD')
    && !mentions.some(({ pronoun }) => isHeOrShe(pronoun?.family));
}

export function asMachine(chances: number[]): number[] {
  return SEMANTIC_CLASSES.map((name, label) => (1 - MACHINE_SHARE) * chances[label] + (name === 'OTHER' ? MACHINE_SHARE : 0));
}
