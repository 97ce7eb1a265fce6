import type { ClassifiedMention, Passage } from '../classes/types';
import { isNarrator } from '../language/pronouns';
import { SPEECH_VERBS } from '../language/speech-verbs';
import { dependentOf, governorOf } from '../language/tree';
import type { Token } from '../language/types';

/**
 * What a mention's place says of whether it is the narrator. `self`: it is. `addressed`: someone else speaks to it, so it may be.
 * `other`: the narrator tells of it or speaks to it, so it is not.
 */
export type Sign = 'self' | 'addressed' | 'other' | undefined;

/** With these, "I am a thief" is no longer a statement. */
const HEDGES = /^(?:not|n't|never|no|if|whether|unless|though|would|could|might|should|may|were|\?)$/;

/** "I am a widow", "I, Ann Lee,", "my name is Ann", "call me Ann". */
function describesNarrator({ head, tokens, role, name, classes, sentence }: ClassifiedMention, { sentences, mentions }: Passage): boolean {
  const isI = (token: Token | undefined): boolean => mentions.some((other) => other.head === token && isNarrator(other));
  const governor = governorOf(head, sentences[sentence]);
  if (name && (role === 'appositive' || role === 'vocative')) return isI(governor);
  if (name && governor?.lemma === 'call') return isI(sentences[sentence][tokens[0].index - 1]) && tokens[0].index > governor.index;
  if (role !== 'predicate' || head.dependents.some(({ lower }) => HEDGES.test(lower))) return false;
  const subject = dependentOf(head, 'nsubj');
  return name && subject?.lemma === 'name' ? isI(dependentOf(subject, 'nmod:poss')) : classes.PER > 0.5 && isI(subject);
}

function narratorSpeaks({ sentences, mentions }: Passage): boolean {
  return mentions.some((mention) => isNarrator(mention) && mention.role === 'subject'
    && SPEECH_VERBS.has(governorOf(mention.head, sentences[mention.sentence])?.lemma ?? ''));
}

export function signOf(mention: ClassifiedMention, passage: Passage): Sign {
  const { head, role, pronoun, number, name } = mention;
  if (isNarrator(mention)) return 'self';
  if (number === 'plural') return 'other';
  if (head.quotation >= 0) return name && role === 'vocative' ? (narratorSpeaks(passage) ? 'other' : 'addressed') : undefined;
  if (pronoun) return pronoun.person === 3 ? 'other' : undefined;
  if (describesNarrator(mention, passage)) return 'self';
  return role === 'predicate' || role === 'appositive' || role === 'other' ? undefined : 'other';
}
