// The writer's word reaches every engine in terms that it was trained on: a corrected pronoun reads as the name that it stands for,
// and a character's name as one that takes their pronouns. Mentions keep their places, so the links hold for the true passage.
import type { ClassifiedMention, ClassProbabilities, Passage } from '../classes/types';
import { isThirdPerson } from '../language/pronouns';
import type { Gender } from '../language/types';
import { isQuote, quotedIn } from '../project/quotes';
import type { Neopronoun } from './declarations';
import type { Guide } from './guide';
import { nameFrom } from './name-words';
import { asShe } from './neopronouns';

/** How one mention is to be read. It is plain data, by which two versions of a disguise are compared. */
interface Mask {
  mention: number;
  /** The words that take its place. */
  readAs?: string;
  takes?: string[];
  neopronoun?: Neopronoun;
}

const PERSON: ClassProbabilities = { PER: 1, ORG: 0, GPE: 0, FAC: 0, LOC: 0, OTHER: 0 };
const GENDERS: Partial<Record<string, Gender>> = { he: 'masculine', it: 'neuter', they: 'unknown' };

export function masksFor({ mentions }: Passage, blockStart: number, guide: Guide): Mask[] {
  const { declarations } = guide;
  const corrections = guide.correctionsIn(mentions, blockStart);
  return mentions.flatMap((mention, index): Mask | [] => {
    const { pronoun, kind, head } = mention;
    const refersTo = corrections.get(index)?.written.refersTo;
    const family = pronoun && isThirdPerson(mention) ? pronoun.family : undefined;
    const neopronoun = pronoun && declarations.neopronouns.get(head.lower);
    if (refersTo === null) return pronoun ? { mention: index, takes: [], neopronoun } : [];
    if (refersTo && (family || kind === 'name')) {
      const declared = isQuote(refersTo) ? undefined : declarations.named(refersTo);
      return { mention: index, readAs: declared?.name ?? quotedIn(refersTo), takes: declared?.families ?? (family ? [family] : undefined) };
    }
    if (neopronoun) return { mention: index, neopronoun, takes: [neopronoun.family] };
    const takes = declarations.suggestedBy(mention)?.families;
    return takes ? { mention: index, takes } : [];
  });
}

export function disguised(passage: Passage, masks: readonly Mask[]): Passage {
  if (masks.length === 0) return passage;
  const copy = structuredClone(passage);
  for (const { mention: index, readAs, takes, neopronoun } of masks) {
    const mention = copy.mentions[index];
    if (neopronoun) readAsShe(mention, neopronoun);
    if (readAs) readAsPhrase(mention, readAs);
    if (takes?.length && !mention.pronoun) fitTo(mention, takes);
    mention.takes = takes;
  }
  return { ...copy, isGuided: true };
}

function readAsShe(mention: ClassifiedMention, neopronoun: Neopronoun): void {
  const word = asShe(mention.head.word, neopronoun);
  Object.assign(mention.head, { word, lower: word.toLowerCase(), lemma: 'she' });
  Object.assign(mention, { pronoun: { ...mention.pronoun, family: 'she' }, gender: 'feminine', neopronoun: neopronoun.family });
}

function readAsPhrase(mention: ClassifiedMention, words: string): void {
  const name = nameFrom(words);
  const isName = /\p{Lu}\S*$/u.test(words);
  const last = name.words[name.words.length - 1];
  const word = mention.pronoun && mention.role === 'possessor' ? `${words}'s` : words;
  Object.assign(mention.head, { word, lower: last, lemma: last, tag: isName ? 'NNP' : 'NN' });
  Object.assign(mention, { text: words, kind: isName ? 'name' : 'nominal', name: isName ? name : undefined, pronoun: undefined });
}

/** One who is "they" reads as several, and one with neopronouns as a woman. */
function fitTo(mention: ClassifiedMention, families: string[]): void {
  const singular = families.find((family) => family !== 'they');
  mention.gender = families.includes('he') && families.includes('she') ? 'unknown' : GENDERS[singular ?? 'they'] ?? 'feminine';
  if (families.includes('they')) mention.number = singular ? 'unknown' : 'plural';
  if (singular !== 'it') Object.assign(mention, { classes: PERSON, firstClass: 'PER', entity: mention.name && 'person' });
}
