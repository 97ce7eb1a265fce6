import type { Chain, Occurrence } from '../../analysis/chain';
import type { Bearer } from '../../analysis/names';
import { type Pause, STEPS_BETWEEN_PAUSES } from '../../analysis/pause';
import type { Character as Declared } from '../../project/format';
import { Bearers } from './bearers';
import type { Character, Manuscript, ManuscriptFile } from './manuscript';

/** Joins the files' chains by their names, and by what the writer has declared. One file's characters are its chains. */
export async function joinCharacters<File extends ManuscriptFile>(
  files: File[], declared: Declared[], pause: Pause,
): Promise<Manuscript<File>> {
  const bearers = files.length > 1 ? await Bearers.in(files, declared, pause) : undefined;
  const characters = new Map<Bearer | Chain, Character<File>>();
  const characterOf = new Map<Occurrence, Character<File>>();
  for (const file of files) {
    for (const occurrence of file.chains.occurrences) {
      if (occurrence.index % STEPS_BETWEEN_PAUSES === 0) await pause();
      const { chain } = occurrence;
      const bearer = bearers?.of(occurrence);
      const character = characters.get(bearer ?? chain) ?? newCharacter(bearer ? bearer.declared?.name : chain.declaredName, declared);
      if (character.appearances.at(-1)?.file !== file) character.appearances.push({ file, occurrences: [] });
      character.appearances[character.appearances.length - 1].occurrences.push(occurrence);
      character.occurrences.push(occurrence);
      character.narrator ||= chain.narrator;
      characters.set(bearer ?? chain, character);
      characterOf.set(occurrence, character);
    }
  }
  return { files, characters: [...characters.values()], characterOf };
}

export function hasName({ occurrences, declaredName }: Chain): boolean {
  return declaredName !== undefined || occurrences.some(({ mention }) => mention.name);
}

export function maySpanFiles(chain: Chain): boolean {
  return chain.narrator || hasName(chain);
}

function newCharacter<File>(declaredName: string | undefined, declared: Declared[]): Character<File> {
  const entry = declaredName === undefined ? undefined : declared.find(({ name }) => name === declaredName);
  return { occurrences: [], appearances: [], narrator: false, cutOff: false, declaredName, declared: entry };
}
