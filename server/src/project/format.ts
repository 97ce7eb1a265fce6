// The one definition of antecedent.json: its types, its validation and its JSON schema all come from here.
// It is users' data, so a field may be added but never changed. Unknown fields are passed over, and kept.
import type { JSONPath } from 'jsonc-parser';
import * as v from 'valibot';
import { LEVELS, PRESET_NAMES, RULE_NAMES } from './check-names';
import { parsePronouns, PRONOUNS_HINT } from './pronoun-sets';
import { isQuote, QUOTE } from './quotes';

export const VERSION = 1;

function optional<Schema extends v.GenericSchema>(
  schema: Schema, description: string,
): v.OptionalSchema<v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

const WORDS = v.pipe(v.string(), v.regex(/\S/, 'It is empty'));

const CHARACTER = v.looseObject({
  name: v.pipe(WORDS, v.description('The name to show. Two characters of this list are never taken for one.')),
  aliases: optional(v.array(WORDS), 'Other names and descriptions that always mean this character.'),
  pronouns: optional(v.pipe(
    v.string(),
    v.examples(['she/her', 'he/him', 'they/them', 'she/they', 'xe/xem', 'ne/nem/nir/nirs/nemself']),
    v.check((written) => parsePronouns(written).length > 0, PRONOUNS_HINT),
  ), `${PRONOUNS_HINT}.`),
});

const CORRECTION = v.looseObject({
  mention: v.pipe(
    v.string(),
    v.regex(QUOTE, 'Quote a few words, with the mention in square brackets'),
    v.description('A few words of the text, with the mention in square brackets: "thanked Tom when [she] left".'),
  ),
  refersTo: v.pipe(v.nullable(WORDS), v.description('A name, another mention quoted in the same way, or null for nothing.')),
});

const FILE = v.object({
  narrator: optional(WORDS, 'The name of whoever says "I" outside quotations.'),
  corrections: optional(v.array(CORRECTION), 'What mentions refer to, whatever the engine says.'),
});

const CHECKS = v.object({
  presets: optional(
    v.record(v.string(), v.picklist([...PRESET_NAMES, 'off'])),
    'The preset for each glob from this folder, as in "docs/**": "technical". The last glob that matches a file counts.',
  ),
  rules: optional(
    v.record(v.pipe(v.string(), v.values(RULE_NAMES)), v.picklist([...LEVELS, 'off'])), 'The level of each rule, whatever the preset.',
  ),
  ignore: optional(v.array(WORDS), 'The files and folders that are never checked, as globs from this folder.'),
});

export const PROJECT = v.object({
  version: v.pipe(v.literal(VERSION), v.description('The version of this format.')),
  manuscript: optional(v.array(WORDS), 'The files of the manuscript, in order, as globs from this folder: "chapters/*.md".'),
  checks: optional(CHECKS, 'Where and how to look for pronouns that a reader could misread.'),
  characters: optional(v.array(CHARACTER), 'Who is who, in all the files of this folder.'),
  files: optional(v.record(v.string(), FILE), 'Narrators and corrections, by the path of each file from this folder, with forward slashes.'),
});

export type Project = v.InferOutput<typeof PROJECT>;
export type Character = v.InferOutput<typeof CHARACTER>;
export type Correction = v.InferOutput<typeof CORRECTION>;
type FileEntry = v.InferOutput<typeof FILE>;

export const EMPTY_PROJECT: Project = { version: VERSION };

/** All that the writer has said of one file. */
export interface Guidance extends FileEntry {
  characters?: Character[];
}

/** The key of a file's entry. Some systems write accents in paths decomposed. */
export function keyOf({ files = {} }: Project, path: string): string {
  return Object.keys(files).find((key) => key.normalize() === path.normalize()) ?? path;
}

export function guidanceFor(project: Project, path: string): Guidance {
  const { narrator, corrections } = project.files?.[keyOf(project, path)] ?? {};
  return { characters: project.characters, narrator, corrections };
}

/** A quote of a correction, and its place in antecedent.json. */
export interface WrittenQuote {
  quote: string;
  at: JSONPath;
}

export function quotesFor(project: Project, path: string): WrittenQuote[] {
  const key = keyOf(project, path);
  return (project.files?.[key]?.corrections ?? []).flatMap((correction, index) => (['mention', 'refersTo'] as const).flatMap((field) => {
    const quote = correction[field];
    return quote && isQuote(quote) ? { quote, at: ['files', key, 'corrections', index, field] } : [];
  }));
}
