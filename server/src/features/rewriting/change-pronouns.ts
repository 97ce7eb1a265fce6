import { nameOf, type Occurrence } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import { best, tally } from '../../base/collections';
import { shorten } from '../../base/display';
import type { EngineName } from '../../engines/names';
import { isHeOrShe } from '../../language/pronouns';
import { indexOfCharacter } from '../../project/characters';
import type { Project } from '../../project/format';
import { COMMON_SETS, parsePronouns, type PronounSet, writePronouns } from '../../project/pronoun-sets';
import { hasName } from '../manuscript/characters';
import type { Character, Manuscript, ManuscriptFile } from '../manuscript/manuscript';
import { knownNames } from './known-names';
import { Namesakes } from './namesakes';
import { editsFor } from './pronoun-edits';
import { isGuess, isNear, isSure } from './pronoun-links';
import type { Proposal, Proposals } from './proposal';

/** The families of pronouns from which no change of a character's is offered. */
const IMPERSONAL = new Set(['it', 'this', 'these', 'each other']);

interface PronounChange<File> {
  character: Character<File>;
  /** The sets that the character has had until now. */
  from: PronounSet[];
  to: PronounSet;
  engineOf(file: File): EngineName;
}

/** The set that most of a character's pronouns belong to. */
export function setInUse(occurrences: Occurrence[]): PronounSet | undefined {
  const counts = tally(occurrences.map(({ mention }) => mention.pronoun?.family));
  const set = best(COMMON_SETS, ({ subject }) => counts.get(subject) ?? 0);
  return counts.has(set.subject) ? set : undefined;
}

/** She, he, they, and all that are declared for anyone. */
export function offeredSets({ characters = [] }: Project): PronounSet[] {
  const declared = characters.flatMap(({ pronouns }) => parsePronouns(pronouns ?? ''));
  return [...new Map([...COMMON_SETS.filter(({ subject }) => subject !== 'it'), ...declared].map((set) => [writePronouns(set), set])).values()];
}

export function setsUntilNow(character: Character, project: Project): PronounSet[] {
  const declared = project.characters?.[indexOfCharacter(project, knownNames(character))]?.pronouns;
  if (declared) return parsePronouns(declared);
  const inUse = setInUse(character.occurrences);
  return inUse ? [inUse] : [];
}

export function mayHavePronouns({ mention: { pronoun, kind, classes, entity }, chain }: Occurrence): boolean {
  if (pronoun) return pronoun.person === 3 && !IMPERSONAL.has(pronoun.family);
  return kind !== 'coordination' && (entity === 'person' || classes.PER >= 0.5 || isHeOrShe(setInUse(chain.occurrences)?.subject));
}

function setOf({ mention: { pronoun, head } }: Occurrence, sets: PronounSet[]): PronounSet | undefined {
  if (pronoun?.person !== 3) return undefined;
  return sets.find((set) => Object.values(set).includes(head.lower) || (set.subject === 'they' && head.lower === 'themself'));
}

/** The edits that give a character other pronouns, and those that would if the engine were wrong. */
export async function changePronouns<File extends ManuscriptFile>(
  { files, characters, characterOf }: Manuscript<File>, { character, from, to, engineOf }: PronounChange<File>, pause: Pause,
): Promise<Proposals<File>> {
  const name = shorten(nameOf(character));
  const named = new Set(characters.filter(hasName));
  await pause();
  const namesakes = new Namesakes([...named], character);

  /** A pronoun to offer, and why it is not sure. VS Code sorts groups by these words, and that puts the likeliest first. */
  function candidateAt(occurrence: Occurrence, file: File, own: Occurrence[]): { set: PronounSet; doubt?: string } | undefined {
    const owner = characterOf.get(occurrence);
    const set = setOf(occurrence, from);
    if (owner === character) {
      const stray = setOf(occurrence, COMMON_SETS.filter(({ subject }) => subject !== to.subject));
      if (!set) return stray && { set: stray, doubt: `perhaps ${name}` };
      if (isSure(occurrence, file.chains, engineOf(file), (written) => namesakes.rivalFor(written, file) !== undefined)) return { set };
      return { set, doubt: `${isGuess(occurrence) ? 'perhaps' : 'likely'} ${name}` };
    }
    const other = owner && named.has(owner) ? shorten(nameOf(owner)) : undefined;
    if (!set || occurrence.correction || (other && own.length === 0)) return undefined;
    return { set, doubt: isNear(occurrence, own) ? `taken for ${other ?? 'someone unnamed'}` : `unlikely: far from ${name}` };
  }

  const proposals: Proposals<File> = new Map();
  for (const file of files) {
    const { text, chains } = file;
    const own = character.appearances.find((appearance) => appearance.file === file)?.occurrences ?? [];
    const offered: Proposal[] = [];
    for (const occurrence of chains.occurrences) {
      const candidate = occurrence.mention.pronoun && candidateAt(occurrence, file, own);
      if (!candidate) continue;
      await pause();
      const { value: edits, sure } = editsFor(occurrence, text, candidate.set, to);
      const doubt = [candidate.doubt, !sure && 'check the grammar'].filter(Boolean).join(', ') || undefined;
      const changes = edits.filter((edit) => edit.text !== text.slice(edit.start, edit.end));
      offered.push(...changes.map((edit) => ({ ...edit, change: `${candidate.set.subject} → ${to.subject}`, doubt })));
    }
    proposals.set(file, withoutOverlaps(offered));
  }
  return proposals;
}

/** A misread sentence can give one verb to two pronouns. The first keeps it. */
function withoutOverlaps(proposals: Proposal[]): Proposal[] {
  const kept: Proposal[] = [];
  for (const proposal of proposals.toSorted((a, b) => a.start - b.start)) {
    if (proposal.start >= (kept.at(-1)?.end ?? 0)) kept.push(proposal);
  }
  return kept;
}
