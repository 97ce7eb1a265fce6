import { nameOf } from '../../analysis/chain';
import type { CastMember } from '../manuscript/cast';
import type { Character } from '../manuscript/manuscript';
import { type Paint, paintsFor } from '../manuscript/palette';

/** How a character shows on the page. */
export interface Mark extends Paint {
  name: string;
  /** Its number in the cast. */
  number?: number;
}

/** The cast's marks, and those of every other chain of two or more mentions. */
export function marksFor(cast: CastMember[], characters: Character[]): Map<Character, Mark> {
  const linked = characters.filter(({ occurrences }) => occurrences.length > 1);
  const marked = [...new Set([...cast.map(({ character }) => character), ...linked])];
  const names = marked.map((character, index) => cast[index]?.name ?? nameOf(character));
  return new Map(paintsFor(names).map((paint, index) => (
    [marked[index], { ...paint, name: names[index], number: index < cast.length ? index + 1 : undefined }]
  )));
}

export function classesOf({ colour, leading, number }: Mark): string {
  return `c${colour}${leading ? ' lead' : ''}${number ? ` n${number}` : ' minor'}`;
}

/** "a" to "z", then "aa". */
export function lettersFor(index: number): string {
  return (index >= 26 ? lettersFor(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + index % 26);
}
