import type { ProjectChange } from './changes';
import type { Character, Project } from './format';

export function namesOf({ name, aliases = [] }: Character): string[] {
  return [name, ...aliases];
}

/** Equal for two spellings of one name: "Mr. O’Neil" and "MR O'NEIL", "the Ghost" and "Ghost". */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/['’.]/g, '').replace(/[\s-]+/g, ' ').trim().replace(/^the /, '');
}

/** The place in the list of the character who has one of these names, the first name counting most; -1 if there is none. */
export function indexOfCharacter({ characters = [] }: Pick<Project, 'characters'>, names: readonly string[]): number {
  const indexes = names.map((name) => characters.findIndex((character) => namesOf(character).map(nameKey).includes(nameKey(name))));
  return indexes.find((index) => index >= 0) ?? -1;
}

/** Sets a character's aliases or pronouns, or removes those that are undefined. One who is not yet listed is added. */
export function describeCharacter(project: Project, name: string, fields: Partial<Character>): ProjectChange[] {
  const index = indexOfCharacter(project, [name]);
  if (index >= 0) return Object.entries(fields).map(([field, value]) => ({ path: ['characters', index, field], value }));
  return Object.values(fields).some(Boolean) ? [{ path: ['characters', -1], value: { name, ...fields } }] : [];
}
