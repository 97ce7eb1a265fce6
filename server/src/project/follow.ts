// Keeps antecedent.json true through changes to the files that it speaks of.
import type { Span } from '../base/span';
import { type Edit, rewrite, unmapped } from '../text/rewrite';
import type { ProjectChange } from './changes';
import { describeCharacter, indexOfCharacter, nameKey, namesOf } from './characters';
import { keyOf, type Project, quotesFor } from './format';
import { findQuote, isQuote, quoteAt } from './quotes';

/** What an edit does to a character. */
export interface CharacterChange {
  /** What the character was called until now, the fullest name first. */
  names: string[];
  /** One of the character's names or aliases after a rename. */
  rename?(name: string): string;
  /** The new pronouns, as `writePronouns` gives them. */
  pronouns?: string;
}

/** A file or folder of the project: its path, and the glob that matches just that. */
interface Located {
  path: string;
  glob: string;
}

/** Quotes anew what these edits to a file would make stale. They must not overlap. */
export function followEdits(project: Project, path: string, text: string, edits: readonly Edit[]): ProjectChange[] {
  const quotes = quotesFor(project, path);
  if (quotes.length === 0) return [];
  const inOrder = edits.toSorted((a, b) => a.start - b.start);
  const edited = rewrite(unmapped(text), inOrder).text;
  return quotes.flatMap(({ quote, at }) => {
    const places = findQuote(text, quote).map((span) => moved(span, inOrder));
    const still = findQuote(edited, quote);
    if (places.length === 0 || (still.length === places.length && still[0].start === places[0].start)) return [];
    return { path: at, value: quoteAt(edited, places[0]) };
  });
}

/** A span grows to take in the whole of an edit that overlaps it. */
function moved({ start, end }: Span, edits: readonly Edit[]): Span {
  const shift = (passed: Edit[]): number => passed.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
  const overlapping = edits.filter((edit) => edit.start < end && start < edit.end);
  return {
    start: Math.min(start, overlapping[0]?.start ?? start) + shift(edits.filter((edit) => edit.end <= start)),
    end: Math.max(end, overlapping.at(-1)?.end ?? end) + shift(edits.filter((edit) => edit.start < end)),
  };
}

/**
 * Renames a character, and declares their new pronouns.
 * @param paths The files that the change covers. The others keep the old name, and so must their entries.
 */
export function followCharacter(project: Project, change: CharacterChange, paths: readonly string[]): ProjectChange[] {
  const { names, rename = (name) => name, pronouns } = change;
  const keys = new Set(paths.map((path) => keyOf(project, path)));
  const entries = Object.entries(project.files ?? {}).filter(([path]) => keys.has(path));
  const index = indexOfCharacter(project, names);
  const listed = project.characters?.[index];
  const own = new Set([...names, ...listed ? namesOf(listed) : []].map(nameKey));
  const renamed = (path: ProjectChange['path'], name: string | null | undefined): ProjectChange[] => (
    name && !isQuote(name) && own.has(nameKey(name)) && rename(name) !== name ? [{ path, value: rename(name) }] : []
  );
  return [
    ...renamed(['characters', index, 'name'], listed?.name),
    ...listed?.aliases?.flatMap((alias, at) => renamed(['characters', index, 'aliases', at], alias)) ?? [],
    ...entries.flatMap(([path, { narrator, corrections = [] }]) => [
      ...renamed(['files', path, 'narrator'], narrator),
      ...corrections.flatMap(({ refersTo }, at) => renamed(['files', path, 'corrections', at, 'refersTo'], refersTo)),
    ]),
    ...pronouns ? describeCharacter(project, listed?.name ?? rename(names[0]), { pronouns }) : [],
  ];
}

/** Follows a file or a folder to its new path. */
export function followRename(project: Project, from: Located, to: Located): ProjectChange[] {
  return [...renamedGlobs(project, from, to), ...renamedEntries(project, from.path, to.path)];
}

/** Absent for a path that neither is the renamed one nor lies in it. */
function afterRename(path: string, from: string, to: string): string | undefined {
  return `${path.normalize()}/`.startsWith(`${from.normalize()}/`) ? to + path.normalize().slice(from.normalize().length) : undefined;
}

function renamedGlobs({ manuscript = [], checks = {} }: Project, from: Located, to: Located): ProjectChange[] {
  const { ignore = [], presets = {} } = checks;
  const renamed = (written: string): string | undefined => {
    const glob = written.replace(/^!?(?:\.\/)?/, '');
    const followed = afterRename(glob, from.glob, to.glob) ?? afterRename(glob, from.path, to.glob);
    return followed && written.slice(0, -glob.length) + followed;
  };
  const inList = (list: string[], globs: string[]): ProjectChange[] => globs.flatMap((glob, index) => {
    const value = renamed(glob);
    return value ? { path: [...list, index], value } : [];
  });
  const asKeys = Object.keys(presets).flatMap((glob) => {
    const key = renamed(glob);
    return key && !Object.hasOwn(presets, key) ? { path: ['checks', 'presets', glob], key } : [];
  });
  return [...inList(['manuscript'], manuscript), ...inList(['checks', 'ignore'], ignore), ...asKeys];
}

function renamedEntries(project: Project, from: string, to: string): ProjectChange[] {
  const { files = {} } = project;
  return Object.entries(files).flatMap(([path, { narrator, corrections = [] }]): ProjectChange[] => {
    const key = keyOf(project, afterRename(path, from, to) ?? path);
    if (key === path) return [];
    if (!Object.hasOwn(files, key)) return [{ path: ['files', path], key }];
    // A file of that name has left an entry behind, which is kept too.
    return [
      ...narrator ? [{ path: ['files', key, 'narrator'], value: narrator }] : [],
      ...corrections.map((value) => ({ path: ['files', key, 'corrections', -1], value })),
      { path: ['files', path] },
    ];
  });
}
