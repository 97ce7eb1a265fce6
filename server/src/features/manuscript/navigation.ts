import type { Occurrence } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import type { Readings } from '../../analysis/readings';
import type { Manuscript, ManuscriptFile } from './manuscript';

export type Direction = 'next' | 'previous' | 'first';

export interface MentionInFile<File> {
  file: File;
  occurrence: Occurrence;
}

/** The mention at an offset, with the chain that its highlights show. A step never waits for a language model. */
export async function startingPointAt(readings: Readings, offset: number, pause: Pause): Promise<Occurrence | undefined> {
  return (await readings.sketch(offset).findInWhole(offset, pause))?.occurrence;
}

/** All the mentions of whoever one mention means, in reading order. That one may be from another reading of its text. */
export function mentionsAcross<File extends ManuscriptFile>(
  { characterOf }: Manuscript<File>, { file, occurrence }: MentionInFile<File>,
): MentionInFile<File>[] {
  const own = file.chains.occurrences.find((other) => isSame(other, occurrence));
  const appearances = (own && characterOf.get(own)?.appearances) ?? [{ file, occurrences: occurrence.chain.occurrences }];
  return appearances.flatMap((appearance) => appearance.occurrences.map((each) => ({ file: appearance.file, occurrence: each })));
}

export function stepFrom<File>(
  mentions: MentionInFile<File>[], from: MentionInFile<File>, direction: Direction,
): MentionInFile<File> | undefined {
  if (direction === 'first') return mentions[0];
  const index = mentions.findIndex(({ file, occurrence }) => file === from.file && isSame(occurrence, from.occurrence));
  return mentions[index + (direction === 'next' ? 1 : -1)];
}

function isSame(a: Occurrence, b: Occurrence): boolean {
  return a.start === b.start && a.end === b.end;
}
