import { hashText } from '../../base/hash';
import type { Mention } from '../../language/types';
import type { WordNet } from '../../language/wordnet';
import type { Neighbourhood } from '../neighbourhood';

/** A phrase's words and meaning as numbers, which compare quickly. */
interface Profile {
  head: number;
  lastWord: number;
  /** The first noun sense of the head, if it is in WordNet. */
  sense: number | undefined;
  hypernyms: readonly number[];
}

/** A mention that is not a pronoun. */
export interface Markable {
  mention: Mention;
  /** In the neighbourhood. */
  index: number;
  profile: Profile;
}

function isHypernym({ sense }: Profile, of: Profile): boolean {
  return of.hypernyms.some((hypernym) => hypernym === sense);
}

/** Whether the heads have the same first sense, or one's is the other's direct hypernym. */
export function sameSemanticClass({ profile: a }: Markable, { profile: b }: Markable): boolean {
  return a.sense !== undefined && (a.sense === b.sense || isHypernym(a, b) || isHypernym(b, a));
}

/** False for nearly all pairs, and only for those with different strings, heads and semantic classes, which the tree rejects. */
export function haveAnythingInCommon(a: Markable, b: Markable): boolean {
  return a.profile.head === b.profile.head || a.profile.lastWord === b.profile.lastWord || sameSemanticClass(a, b);
}

/** Finds the markables of neighbourhoods. A mention is in many of them, so its profile is kept. */
export class MarkableFinder {
  private readonly profiles = new WeakMap<Mention, Profile>();

  constructor(private readonly wordNet: WordNet) {}

  markablesOf({ mentions }: Neighbourhood): Markable[] {
    const markables: Markable[] = [];
    mentions.forEach((mention, index) => {
      if (mention.kind !== 'pronoun') markables.push({ mention, index, profile: this.profiles.get(mention) ?? this.addProfile(mention) });
    });
    return markables;
  }

  private addProfile(mention: Mention): Profile {
    const { head, tokens } = mention;
    const sense = this.wordNet.senses(head.lemma).at(0);
    const hypernyms = sense === undefined ? [] : [...this.wordNet.hypernyms(sense)];
    const profile = { head: hashText(head.lower), lastWord: hashText(tokens[tokens.length - 1].lower), sense, hypernyms };
    this.profiles.set(mention, profile);
    return profile;
  }
}
