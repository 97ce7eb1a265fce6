import { genderOfTitle } from '../language/titles';
import type { Mention } from '../language/types';
import { nameKey, namesOf } from '../project/characters';
import type { Character } from '../project/format';
import { COMMON_SETS, parsePronouns, PRONOUN_FORMS, type PronounForm } from '../project/pronoun-sets';
import { nameFrom } from './name-words';

/** A character whom the writer has listed. */
export interface Declared {
  name: string;
  /** The families of their pronouns, the preferred one first. Absent if none are declared. */
  families: string[] | undefined;
}

export interface Neopronoun {
  family: string;
  form: PronounForm;
}

const COMMON_WORDS = new Set(COMMON_SETS.flatMap((set) => Object.values(set)));

/** The listed characters, and which mentions mean them. Of two who claim one name, the first has it. */
export class Declarations {
  readonly all: Declared[] = [];
  /** By word, in lower case. */
  readonly neopronouns = new Map<string, Neopronoun>();
  private readonly byName = new Map<string, Declared>();
  private readonly byDescription = new Map<string, Declared>();
  /** Null for one that several share. */
  private readonly byGivenName = new Map<string, Declared | null>();

  constructor(characters: readonly Character[]) {
    for (const character of characters) {
      const sets = character.pronouns === undefined ? undefined : parsePronouns(character.pronouns);
      const declared = { name: character.name, families: sets?.map(({ subject }) => subject) };
      this.all.push(declared);
      for (const name of namesOf(character)) this.addName(name, declared);
      for (const set of sets ?? []) {
        for (const form of PRONOUN_FORMS) if (!COMMON_WORDS.has(set[form])) this.neopronouns.set(set[form], { family: set.subject, form });
      }
    }
  }

  named(name: string): Declared | undefined {
    return this.byName.get(nameKey(name));
  }

  /** The character who has just this name or alias. A description must match in its capitals too, lest "the will" be Will. */
  calledBy({ name, kind, text }: Mention): Declared | undefined {
    if (this.all.length === 0) return undefined;
    if (name) return this.named([name.title ?? '', ...name.words].join(' '));
    return kind === 'nominal' ? this.byDescription.get(descriptionKey(text)) : undefined;
  }

  /** Also the one whom "Sam" or "Dr. Sam Reed" is likely to mean, where "Sam Reed" is listed. */
  suggestedBy(mention: Mention): Declared | undefined {
    const { name } = mention;
    const exact = this.calledBy(mention);
    if (exact || !name || genderOfTitle(name.title) !== 'unknown') return exact;
    if (name.words.length > 1) return this.named(name.words.join(' '));
    return (!name.title && this.byGivenName.get(name.words[0])) || undefined;
  }

  private addName(written: string, declared: Declared): void {
    if (this.named(written)) return;
    this.byName.set(nameKey(written), declared);
    this.byDescription.set(descriptionKey(written), declared);
    const { title, words: [given, ...rest] } = nameFrom(written);
    if (title || rest.length === 0 || !/^(?!The )\p{Lu}/u.test(written)) return;
    this.byGivenName.set(given, this.byGivenName.has(given) && this.byGivenName.get(given) !== declared ? null : declared);
  }
}

/** "The captain's" is "the captain". */
function descriptionKey(text: string): string {
  return text.normalize().replaceAll('’', '\'').replace(/'s?$/, '').replace(/^\S+ /, (first) => first.toLowerCase());
}
