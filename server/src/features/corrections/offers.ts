import { isPhrase } from '../../analysis/chain';
import { shorten } from '../../base/display';
import { indexOfCharacter } from '../../project/characters';
import { isPerson, referentAt, type Site } from './referents';
import type { Topic } from './topics';

interface Offer {
  topic: Topic;
  /** It has the user's words, unescaped. */
  title: string;
}

export function quoted(words: string): string {
  return `“${shorten(words)}”`;
}

/** What the writer can say of a mention. */
export function offersAt(site: Site): Offer[] {
  const { occurrence, guidance } = site;
  const { mention, correction, chain } = occurrence;
  const referent = referentAt(site, occurrence);
  const [own, who] = [quoted(mention.text), quoted(referent.label)];
  const isSomeone = isPerson(referent) && (chain.narrator || chain.occurrences.some(isPhrase));
  const isCharacter = referent.isNamed;
  const offers: [Topic, string, unknown][] = [
    ['takeBack', `Take back your correction of ${own}`, correction],
    ['refersTo', `${own} refers to…`, true],
    ['nothing', `${own} refers to nothing${isPhrase(occurrence) ? ' that came before' : ''}`, correction?.refersTo !== null],
    ['same', `${who} is the same person as…`, isSomeone || isCharacter],
    ['pronouns', `Declare the pronouns of ${who}…`, isCharacter],
    ['aliases', `Declare aliases of ${who}…`, isCharacter],
    ['narrates', `${who} narrates this file`, isCharacter && !(chain.narrator && guidance.narrator)],
    ['narrator', 'This file is narrated by…', chain.narrator],
    ['noNarrator', 'Take back who narrates this file', chain.narrator && guidance.narrator],
    ['forget', `Take back all that you declared of ${who}`, isCharacter && indexOfCharacter(guidance, [referent.label]) >= 0],
  ];
  return offers.filter(([, , applies]) => applies).map(([topic, title]) => ({ topic, title }));
}
