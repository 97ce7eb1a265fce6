import NounInflector from 'natural/lib/natural/inflectors/noun_inflector';
import { memoised } from '../base/memo';
import { PART_OF_SPEECH, type WordNet } from './wordnet';

/** Lemmas that the rules get wrong, by `form TAG`. */
export type IrregularLemmas = Map<string, string>;

const inflector = new NounInflector();

/** What may be left when an ending goes: "hoping" is "hope", "hopping" is "hop" and "tried" is "try". */
function stems(word: string, ending: RegExp): string[] {
  const stem = word.replace(ending, '');
  return [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

function candidates(lower: string, tag: string): [string[], number] {
  if (tag === 'NNS') return [[lower.replace(/s$/, ''), inflector.singularize(lower)], PART_OF_SPEECH.noun];
  if (/^VB[DGNZ]/.test(tag)) return [stems(lower, /(e?s|ed|ing)$/), PART_OF_SPEECH.verb];
  if (/^JJ[RS]/.test(tag)) return [stems(lower, /(er|est)$/), PART_OF_SPEECH.adj];
  return [[], 0];
}

/** The first guess that WordNet knows, since no rule alone is safe: "buses" and "houses" lose different endings. */
export function regularLemma(lower: string, tag: string, wordNet: WordNet): string {
  const [guesses, partOfSpeech] = candidates(lower, tag);
  return guesses.find((guess) => wordNet.partsOfSpeech(guess) & partOfSpeech) ?? (tag === 'NNS' ? guesses[1] : lower);
}

const MOST_REMEMBERED = 50_000;

export class Lemmatiser {
  private readonly lemmaOfKey = memoised((key: string) => {
    const space = key.lastIndexOf(' ');
    return this.irregular.get(key) ?? regularLemma(key.slice(0, space), key.slice(space + 1), this.wordNet);
  }, MOST_REMEMBERED);

  constructor(private readonly irregular: IrregularLemmas, private readonly wordNet: WordNet) {}

  lemmaOf(lower: string, tag: string): string {
    return isInflected(tag) ? this.lemmaOfKey(`${lower} ${tag}`) : lower;
  }
}

export function isInflected(tag: string): boolean {
  return tag === 'NNS' || tag === 'JJR' || tag === 'JJS' || tag.startsWith('VB');
}
