// Keeps antecedent.json true through changes to the files that it speaks of.
import type { Span } from '../base/span';
import { rewrite, unmapped } from '../text/rewrite';
import type { ProjectChange } from './changes';
import { describeCharacter, indexOfCharacter, nameKey, namesOf } from './characters';
import { keyOf, type Project } from './format';
import { findQuote, isQuote, quoteAt } from './quotes';

export interface Replacement extends Span {
  newText: string;
}

/** What an edit does to a character. */
export interface CharacterChange {
  /** What the character was called until now, the fullest name first. */
  names: string[];
  /** One of the character's names or aliases after a rename. */
  rename?(name: string): string;
  /** The new pronouns, as `writePronouns` gives them. */
  pronouns?: string;
}

/** Quotes anew what these edits to a file would make stale. They must not overlap. */
export function followEdits(project: Project, path: string, text: string, edits: readonly Replacement[]): ProjectChange[] {
  const key = keyOf(project, path);
  const { corrections = [] } = project.files?.[key] ?? {};
  if (corrections.length === 0) return [];
  const inOrder = edits.toSorted((a, b) => a.start - b.start);
  const edited = rewrite(unmapped(text), inOrder.map((edit) => ({ ...edit, text: edit.newText }))).text;
  return corrections.flatMap((correction, index) => (['mention', 'refersTo'] as const).flatMap((field) => {
    const quote = correction[field] ?? '';
    const places = findQuote(text, quote).map((span) => moved(span, inOrder));
    const still = findQuote(edited, quote);
    if (places.length === 0 || (still.length === places.length && still[0].start === places[0].start)) return [];
    return { path: ['files', key, 'corrections', index, field], value: quoteAt(edited, places[0]) };
  }));
}

/** A span grows to take in the whole of an edit that overlaps it. */
function moved({ start, end }: Span, edits: readonly Replacement[]): Span {
  const shift = (passed: Replacement[]): number => passed.reduce((sum, edit) => sum + edit.newText.length - (edit.end - edit.start), 0);
  const overlapping = edits.filter((edit) => edit.start < end && start < edit.end);
  return {
    start: Math.min(start, overlapping[0]?.start ?? start) + shift(edits.filter((edit) => edit.end <= start)),
    end: Math.max(end, overlapping.at(-1)?.end ?? end) + shift(edits.filter((edit) => edit.start < end)),
  };
}

/** Renames a character wherever they are named, and declares their new pronouns. */
export function followCharacter(project: Project, { names, rename = (name) => name, pronouns }: CharacterChange): ProjectChange[] {
  const index = indexOfCharacter(project, names);
  const listed = project.characters?.[index];
  const own = new Set([...names, ...listed ? namesOf(listed) : []].map(nameKey));
  const renamed = (path: ProjectChange['path'], name: string | null | undefined): ProjectChange[] => (
    name && !isQuote(name) && own.has(nameKey(name)) && rename(name) !== name ? [{ path, value: rename(name) }] : []
  );
  return [
    ...renamed(['characters', index, 'name'], listed?.name),
    ...listed?.aliases?.flatMap((alias, at) => renamed(['characters', index, 'aliases', at], alias)) ?? [],
    ...Object.entries(project.files ?? {}).flatMap(([path, { narrator, corrections = [] }]) => [
      ...renamed(['files', path, 'narrator'], narrator),
      ...corrections.flatMap(({ refersTo }, at) => renamed(['files', path, 'corrections', at, 'refersTo'], refersTo)),
    ]),
    ...pronouns ? describeCharacter(project, listed?.name ?? rename(names[0]), { pronouns }) : [],
  ];
}

/** Follows a file or a folder to its new path. */
export function followRename(project: Project, from: string, to: string): ProjectChange[] {
  const renamed = (path: string): string | undefined => (
    `${path.normalize()}/`.startsWith(`${from.normalize()}/`) ? to + path.normalize().slice(from.normalize().length) : undefined
  );
  const listed = project.manuscript?.flatMap((glob, index) => (renamed(glob) ? { path: ['manuscript', index], value: renamed(glob) } : []));
  return [...listed ?? [], ...Object.entries(project.files ?? {}).flatMap(([path, { narrator, corrections = [] }]): ProjectChange[] => {
    const key = keyOf(project, renamed(path) ?? path);
    if (key === path) return [];
    if (!Object.hasOwn(project.files ?? {}, key)) return [{ path: ['files', path], key }];
    // A file of that name has left an entry behind, which is kept too.
    return [
      ...narrator ? [{ path: ['files', key, 'narrator'], value: narrator }] : [],
      ...corrections.map((value) => ({ path: ['files', key, 'corrections', -1], value })),
      { path: ['files', path] },
    ];
  })];
}
