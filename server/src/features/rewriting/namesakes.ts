import { nameOf } from '../../analysis/chain';
import { EXCLUSIVE_TITLES } from '../../analysis/name-words';
import type { Name } from '../../language/types';
import type { Character, ManuscriptFile } from '../manuscript/manuscript';

interface Namesake {
  character: Character;
  name: Name;
  files: Set<ManuscriptFile>;
}

function masculinityOf({ occurrences }: Character): number {
  const genders = occurrences.map(({ mention }) => mention.gender);
  return Math.sign(genders.filter((gender) => gender === 'masculine').length - genders.filter((gender) => gender === 'feminine').length);
}

/** The one word by which someone goes whom no tagger could place, as happens to Will and Hope. */
function looseNameOf({ occurrences, declaredName }: Character): string | undefined {
  const names = new Set(occurrences.flatMap(({ mention: { name, entity } }) => (name ? [name.title, ...name.words, entity].join(' ').trim() : [])));
  const [only = ''] = names;
  return !declaredName && names.size === 1 && !only.includes(' ') ? only : undefined;
}

/** A character, first, with those that are only their given name, where nobody else has that. */
export function selvesOf<File extends ManuscriptFile>(characters: Character<File>[], chosen: Character<File>): Character<File>[] {
  const bearerOf = (word: string | undefined): Character<File> | undefined => {
    const bearers = characters.filter(({ occurrences }) => occurrences.some(({ mention: { name, entity } }) => (
      name && entity === 'person' && name.words.length > 1 && name.words[0] === word
    )));
    return bearers.length === 1 ? bearers[0] : undefined;
  };
  const whole = bearerOf(looseNameOf(chosen)) ?? chosen;
  const givenNames = new Set(whole.occurrences.flatMap(({ mention }) => mention.name?.words[0] ?? []));
  const isOwn = (word: string | undefined): boolean => word !== undefined && givenNames.has(word) && bearerOf(word) === whole;
  return [whole, ...characters.filter((character) => character !== whole && isOwn(looseNameOf(character)))];
}

/** The names of everyone but one character. */
export class Namesakes {
  private readonly others: Namesake[];
  /** Those who are certainly someone else, and could be taken for the character. */
  private readonly rivals: Namesake[];
  private readonly surnames: Set<string>;

  constructor(characters: Character[], selves: Character[]) {
    const [own] = selves;
    this.others = characters.filter((character) => !selves.includes(character)).flatMap((character) => {
      const byName = new Map<string, Namesake>();
      for (const { file, occurrences } of character.appearances) {
        for (const { mention: { name } } of occurrences) {
          if (!name) continue;
          const key = [name.title, ...name.words].join(' ');
          byName.set(key, byName.get(key) ?? { character, name, files: new Set() }).get(key)?.files.add(file);
        }
      }
      return [...byName.values()];
    });
    const ownWords = new Set(own.occurrences.flatMap(({ mention }) => mention.name?.words ?? []));
    this.surnames = new Set(own.occurrences.flatMap(({ mention }) => mention.name?.words.slice(1) ?? []));
    const masculinity = masculinityOf(own);
    this.rivals = this.others.filter(({ character, name: { words } }) => (
      words.some((word) => ownWords.has(word)) && !words.every((word) => ownWords.has(word))
      && character.occurrences.some(({ mention }) => mention.entity === 'person') && masculinityOf(character) * masculinity >= 0
    ));
  }

  /** Someone who has all these words in their name. */
  bearerOf(words: string[]): Character | undefined {
    return this.others.find(({ name }) => words.every((word) => name.words.includes(word)))?.character;
  }

  /** Who else a short name could mean: with a title anywhere, and as a bare word in a file where they are named. */
  rivalFor({ title, words }: Pick<Name, 'title' | 'words'>, file: ManuscriptFile): string | undefined {
    const hasOtherTitle = ({ name }: Namesake): boolean => (
      title !== name.title && [title, name.title].every((one) => EXCLUSIVE_TITLES.has(one ?? ''))
    );
    const rival = this.rivals.find((other) => (
      words.every((word) => other.name.words.includes(word)) && (title ? !hasOtherTitle(other) : other.files.has(file))
    ));
    if (rival) return nameOf(rival.character);
    // Every daughter of a family is "Miss Bennet", also one whose full name the text never gives.
    return title === 'miss' && words.length === 1 && this.surnames.has(words[0]) && this.bearerOf(words) ? 'a sister' : undefined;
  }
}
