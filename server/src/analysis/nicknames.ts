import type { ClassifiedMention } from '../classes/types';
import type { Name } from '../language/types';
import { GIVEN_NAME_TITLES } from './name-words';

/** Two names that share one voice's sentence more often than this, for each use of the rarer, are two people's. */
const CHANCE_MEETINGS = 0.03;

interface GivenName {
  longForms: readonly string[];
  count: number;
  surnames: Set<string>;
  /** The sentences that use it, each with its quotation. */
  places: Set<string>;
  masculinity: number;
}

/** The word of a name that may be a given name. */
function givenNameIn({ title, words }: Name): string | undefined {
  return words.length > 1 || !title || GIVEN_NAME_TITLES.has(title) ? words[0] : undefined;
}

function mayBeShortFor(nickname: GivenName, full: GivenName): boolean {
  const meetings = nickname.places.intersection(full.places).size;
  return nickname.masculinity * full.masculinity >= 0
    && nickname.surnames.isSubsetOf(full.surnames)
    && meetings <= CHANCE_MEETINGS * Math.min(nickname.count, full.count);
}

/** Finds which of a text's given names are nicknames for others: "Lizzy" for "Elizabeth", unless the text shows that they are two. */
export class Nicknames {
  private readonly givenNames = new Map<string, GivenName>();
  private readonly longForms = new Map<string, string>();

  /** @param block Any number that tells its block from the others. */
  add(name: Name, { sentence, head, gender, entity, classes }: ClassifiedMention, block: number): void {
    const word = givenNameIn(name);
    if (word === undefined || (entity !== 'person' && classes.PER < 0.5)) return;
    const given = this.givenNames.get(word)
      ?? { longForms: name.longForms, count: 0, surnames: new Set(), places: new Set(), masculinity: 0 };
    this.givenNames.set(word, given);
    given.count++;
    given.masculinity += Number(gender === 'masculine') - Number(gender === 'feminine');
    given.places.add(`${block} ${sentence} ${head.quotation}`);
    if (name.words.length > 1) given.surnames.add(name.words[name.words.length - 1]);
  }

  /** The name with its nickname written out. Call it after the last `add`. */
  writtenOut(name: Name): Name {
    const word = givenNameIn(name);
    if (word === undefined || (name.longForms.length === 0 && !this.longForms.has(word))) return name;
    const longForm = this.longForms.get(word) ?? this.longFormOf(word);
    this.longForms.set(word, longForm);
    return longForm === word ? name : { ...name, words: [longForm, ...name.words.slice(1)] };
  }

  private longFormOf(word: string): string {
    const nickname = this.givenNames.get(word);
    const fitting = nickname?.longForms.filter((longForm) => {
      const full = this.givenNames.get(longForm);
      // The list has some pairs both ways round.
      return full && (longForm.length > word.length || !full.longForms.includes(word)) && mayBeShortFor(nickname, full);
    });
    if (!fitting?.length) return word;
    const count = (name: string): number => this.givenNames.get(name)?.count ?? 0;
    const [first, second] = fitting.sort((a, b) => count(b) - count(a));
    return count(first) > 5 * count(second) ? first : word;
  }
}
