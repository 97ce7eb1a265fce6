import { nameOf, type Occurrence, writtenName } from '../../analysis/chain';
import { occurrencesAround } from '../../analysis/chains';
import type { Pause } from '../../analysis/pause';
import { isInCapitals } from '../../base/lettering';
import { asTitle } from '../../language/titles';
import { hasName } from '../manuscript/characters';
import type { Character, Manuscript, ManuscriptFile } from '../manuscript/manuscript';
import { headingKey, isLinkLabel, linkedHeadings } from './markdown-links';
import { nameChange, type PartChange } from './name-change';
import { dropsMarkedPart, editAt, pluralOf } from './name-edit';
import { leadOf, type Place, placesOf } from './name-places';
import { isVerb, mayBeOtherWord, readsAsName } from './name-signs';
import { Namesakes } from './namesakes';
import { type Proposal, type Proposals, Refusal } from './proposal';
import type { WrittenName } from './written-name';

const FAMILY_NOUN = /^ (?:family|household|sisters|brothers|girls|boys|children|twins)\b/;

interface Renaming<File> {
  proposals: Proposals<File>;
  change: PartChange[];
  character: Character<File>;
  /** That the new name is in use. */
  warning: string | undefined;
}

/** As a mention's name has them. */
function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/[ -]/);
}

/** The innermost mention at an offset whose name has the first of these words. */
function namedAt({ chains }: ManuscriptFile, start: number, written: string): Occurrence | undefined {
  const [word] = wordsOf(written);
  return occurrencesAround(chains, start + 1).find(({ mention }) => mention.name?.words.some((known) => known.split('-')[0] === word));
}

function namesOf({ occurrences }: Character): string[] {
  return [...new Set(occurrences.flatMap(({ mention }) => (
    mention.name ? writtenName(mention, { ...mention.name, title: undefined }).text : []
  )))];
}

/** The edits that give a new name, part by part, to the character whose name is written at one place in a file. */
export async function renameCharacter<File extends ManuscriptFile>(
  manuscript: Manuscript<File>, origin: File, name: WrittenName, typed: string, pause: Pause,
): Promise<Renaming<File>> {
  const chosen = namedAt(origin, name.start, name.text);
  const character = chosen && manuscript.characterOf.get(chosen);
  if (!character) throw new Refusal('There is no name here.');
  const change = nameChange(name.text, typed, namesOf(character));
  await pause();
  const namesakes = new Namesakes(manuscript.characters.filter(hasName), character);
  await pause();
  const linked = new Set(manuscript.files.flatMap(({ text, format }) => (format === 'markdown' ? linkedHeadings(text) : [])));

  function doubtOf(place: Place, file: File, named: Occurrence | undefined): string | undefined {
    const { kind, parts } = place;
    const words = parts.flatMap(({ written }) => wordsOf(written));
    const bearer = named && manuscript.characterOf.get(named);
    if (kind === 'front matter') return 'front matter';
    if (kind === 'heading' && linked.has(headingKey(place.before + writtenAt(place) + place.after))) return 'a link points to this heading';
    if (file.format === 'markdown' && isLinkLabel(file.text, place.start)) return 'the label of a link';
    if (isFamily(place)) return 'the family';
    if (bearer && bearer !== character) return `another character: ${nameOf(bearer)}`;
    const isVouchedFor = named === chosen || named?.correction !== undefined;
    const rival = isVouchedFor ? undefined : namesakes.rivalFor(named?.mention.name ?? { title: undefined, words }, file);
    if (rival) return `may be ${rival}`;
    if (dropsMarkedPart(place, file.text)) return 'check the markup';
    if (isVouchedFor || parts.length > 1) return undefined;
    const isName = !mayBeOtherWord(place) && (named || (readsAsName(place) && !namesakes.bearerOf(words)));
    return isName ? undefined : 'may not be this name';
  }

  function proposalAt(place: Place, file: File): Proposal[] {
    const named = namedAt(file, place.start, place.parts[0].written);
    if (isVerb(place) || (place.plural && !isPluralOfSurname(place, change))) return [];
    const edit = editAt(place, file.text);
    if (edit.text === file.text.slice(edit.start, edit.end)) return [];
    return [{ ...edit, change: describe(place), doubt: doubtOf(place, file, named) }];
  }

  const proposals: Proposals<File> = new Map();
  for (const file of manuscript.files) {
    const edits: Proposal[] = [];
    for (const place of await placesOf(change, file, pause)) {
      await pause();
      edits.push(...proposalAt(place, file));
    }
    proposals.set(file, edits);
  }
  return { proposals, change, character, warning: warningOf(change, namesakes) };
}

function writtenAt({ parts, plural }: Place): string {
  return parts.map(({ written }) => written).join(' ') + plural;
}

/** "Joneses" is one of "Jones", but "Tomes" is none of "Tom". */
function isPluralOfSurname({ parts, plural }: Place, change: PartChange[]): boolean {
  const { change: { old, inWhole }, written } = parts[parts.length - 1];
  return old === change[change.length - 1].old && inWhole !== '' && pluralOf(written).length === written.length + plural.length;
}

/** "The Bennets", "the Bennet sisters" and "Mr. and Mrs. Bennet". */
function isFamily(place: Place): boolean {
  const { plural, after } = place;
  const couple = /(\S+) (?:and|&) (\S+) $/.exec(leadOf(place));
  return plural !== '' || FAMILY_NOUN.test(after)
    || (couple !== null && couple.slice(1).every((word) => asTitle(word.replace(/^\P{L}+/u, ''))));
}

/** The spelling before and after, with its title. */
function describe(place: Place): string {
  const { parts, plural } = place;
  const word = /(\p{Lu}\p{L}*\.?) $/u.exec(leadOf(place))?.[1];
  const title = word && asTitle(word) ? `${word} ` : '';
  const old = writtenAt(place);
  const singular = parts.map(({ change }) => change.inWhole).filter(Boolean).join(' ');
  const name = plural ? pluralOf(singular) : singular;
  return `${title}${old} → ${title}${isInCapitals(old) ? name.toUpperCase() : name}`;
}

function warningOf(change: PartChange[], namesakes: Namesakes): string | undefined {
  for (const { old, alone } of change) {
    const bearer = old !== alone && namesakes.bearerOf(wordsOf(alone));
    if (bearer) return `The name “${alone}” is in use already${nameOf(bearer) === alone ? '' : `, for ${nameOf(bearer)}`}.`;
  }
  return undefined;
}
