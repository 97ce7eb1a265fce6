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

/** Each way in which a character's name is written. */
function namesakesIn(character: Character): Namesake[] {
  const byName = new Map<string, Namesake>();
  for (const { file, occurrences } of character.appearances) {
    for (const { mention: { name } } of occurrences) {
      if (!name) continue;
      const key = [name.title, ...name.words].join(' ');
      const namesake = byName.get(key) ?? { character, name, files: new Set() };
      namesake.files.add(file);
      byName.set(key, namesake);
    }
  }
  return [...byName.values()];
}

/** The names of everyone but one character. */
export class Namesakes {
  private readonly others: Namesake[];
  /** Those who are certainly someone else, and could be taken for the character. */
  private readonly rivals: Namesake[];
  private readonly surnames: Set<string>;

  constructor(characters: Character[], own: Character) {
    this.others = characters.filter((character) => character !== own).flatMap(namesakesIn);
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
