import type { Chain, Occurrence } from '../../analysis/chain';
import type { Chains } from '../../analysis/chains';
import { once } from '../../base/once';
import type { Character as Declared } from '../../project/format';
import type { Format } from '../../text/block';

export interface ManuscriptFile {
  /** What a reader calls it: its path in the project. */
  name: string;
  text: string;
  format: Format;
  chains: Chains;
}

/** A character's mentions in one file, in order. */
export interface Appearance<File> {
  file: File;
  occurrences: Occurrence[];
}

/**
 * Someone or something, in all the files. `nameOf` and `classOf` take it as they take a chain.
 * Each occurrence's offsets, ranks and `chain` are those of its own file.
 */
export interface Character<File = ManuscriptFile> extends Chain {
  appearances: Appearance<File>[];
  /** What antecedent.json says of it. */
  declared?: Declared;
}

export interface Manuscript<File extends ManuscriptFile = ManuscriptFile> {
  /** In reading order. */
  files: File[];
  /** In the order of their first mentions. Every mention belongs to one, but only those with names, and the narrator, span files. */
  characters: Character<File>[];
  characterOf: ReadonlyMap<Occurrence, Character<File>>;
}

export interface UnreadFile {
  name: string;
  /** It follows the name: "is a folder". */
  cause: string;
}

const collator = once(() => new Intl.Collator('en', { numeric: true }));

/** Chapter 2 comes before chapter 10, and a folder's files stay together. */
export function inNaturalOrder(a: string, b: string): number {
  const [one, other] = [a, b].map((path) => path.split(/\/|\.(?=[a-z]\w*$)/i));
  const differing = one.findIndex((part, index) => part !== other[index]);
  return differing < 0 ? one.length - other.length : collator().compare(one[differing], other[differing] ?? '') || (a < b ? -1 : 1);
}
