// What each thing that a writer can say does to antecedent.json.
import type { ProjectChange } from './changes';
import { describeCharacter, indexOfCharacter, nameKey, namesOf } from './characters';
import { type Correction, keyOf, type Project } from './format';

/** It is given the project as it is when the writer has answered, which may not be as it was when they were asked. */
export type Amendment = (project: Project) => ProjectChange[];

/** Adds corrections to a file, in place of those that quote these mentions. */
export function replaceCorrections(path: string, replaced: readonly string[], added: readonly Correction[]): Amendment {
  return (project) => {
    const key = keyOf(project, path);
    const gone = [...replaced, ...added.map(({ mention }) => mention)];
    const indexes = (project.files?.[key]?.corrections ?? []).flatMap(({ mention }, index) => (gone.includes(mention) ? index : []));
    const list = ['files', key, 'corrections'];
    return [
      ...added.flatMap((correction, at): ProjectChange[] => (at < indexes.length
        ? Object.entries(correction).map(([field, value]) => ({ path: [...list, indexes[at], field], value }))
        : [{ path: [...list, -1], value: correction }])),
      ...indexes.slice(added.length).reverse().map((index) => ({ path: [...list, index] })),
    ];
  };
}

export function setNarrator(path: string, name: string | undefined): Amendment {
  return (project) => [{ path: ['files', keyOf(project, path), 'narrator'], value: name }];
}

/** One character takes the other's names as aliases, and whatever else was declared of that one alone. */
export function joinNames(name: string, alias: string): Amendment {
  return (project) => {
    const [keptAt, goneAt] = [name, alias].map((each) => indexOfCharacter(project, [each]));
    if (goneAt >= 0 && keptAt < 0) return joinNames(alias, name)(project);
    if (goneAt >= 0 && keptAt === goneAt) return [];
    const [kept = { name }, gone = { name: alias }] = [project.characters?.[keptAt], project.characters?.[goneAt]];
    const known = new Set(namesOf(kept).map(nameKey));
    const aliases = [...kept.aliases ?? [], ...namesOf(gone).filter((each) => !known.has(nameKey(each)))];
    const inherited = Object.fromEntries(Object.entries(gone).filter(([field]) => !Object.hasOwn(kept, field)));
    return [...describeCharacter(project, name, { ...inherited, aliases }), ...goneAt >= 0 ? [{ path: ['characters', goneAt] }] : []];
  };
}

export function forgetCharacter(name: string): Amendment {
  return (project) => [indexOfCharacter(project, [name])].filter((index) => index >= 0).map((index) => ({ path: ['characters', index] }));
}
