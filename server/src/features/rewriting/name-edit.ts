import { inCaseOf, isInCapitals } from '../../base/lettering';
import type { Edit } from '../../text/rewrite';
import { inMarkupOf } from './inner-markup';
import type { Place } from './name-places';

const VOWEL_SOUND = /^(?!eu|ew|u[bklrst][aeiouy]|uni|una$|one)(?:[aeiou]|hono|hour|heir|yv|[fhlmnrsx]\.)/i;
const SIBILANT_END = /[sxz]$/i;
/** Inside one, a bare apostrophe may be the closing mark. */
const OPEN_QUOTATION = /(?<![\p{L}.,!?])'(?:[^']|'\p{L})*$/u;
const CLOSES_LATER = /^'(?:[^']|(?<=\p{L})'\p{L})*\S'(?!\p{L})/u;

export function pluralOf(name: string): string {
  return /(?:[sxz]|[cs]h)$/i.test(name) ? `${name}es` : `${name}s`;
}

/** Whether a part goes from between markup, which may then be left with nothing to mark. */
export function dropsMarkedPart({ parts, start, end }: Place, text: string): boolean {
  return parts.some(({ change }) => !change.inWhole) && /[*_<>[\]]/.test(text.slice(start - 1, end + 1));
}

/** The new name, between the markup and line breaks of the old one. */
function newNameAt({ parts, plural }: Place, text: string): string {
  let name = '';
  parts.forEach(({ change: { inWhole }, written, source }, index) => {
    const gap = index > 0 ? text.slice(parts[index - 1].source.end, source.start) : '';
    const word = plural && index === parts.length - 1 ? pluralOf(inWhole) : inWhole;
    const old = text.slice(source.start, source.end);
    if ((name && inWhole) || gap.trim()) name += gap;
    if (inWhole) name += inWhole === written && !plural ? old : inMarkupOf(old, isInCapitals(written) ? word.toUpperCase() : word);
  });
  return name;
}

/** "James' hat". */
function hasBareApostrophe({ parts, plural, before, after }: Place): boolean {
  return !plural && SIBILANT_END.test(parts[parts.length - 1].written) && after.startsWith('\' ')
    && (!OPEN_QUOTATION.test(before) || CLOSES_LATER.test(after));
}

/** The edit takes in what must change with the name: "an Elliot" is "a Smith", and "James' hat" is "Will's hat". */
export function editAt(place: Place, text: string): Edit {
  const { before, previousWord, nextCharacter } = place;
  const name = newNameAt(place, text);
  const edit = { start: place.start, end: place.end, text: name };

  const article = /(?<![\p{L}'])an? $/iu.exec(before)?.[0].trim();
  const wanted = VOWEL_SOUND.test(name.normalize('NFD')) ? 'an' : 'a';
  if (article && article.toLowerCase() !== wanted) {
    const spelt = article === 'A' && isInCapitals(name) ? wanted.toUpperCase() : inCaseOf(article, wanted);
    edit.start = previousWord.start;
    edit.text = spelt + text.slice(previousWord.end, place.start) + name;
  }
  if (hasBareApostrophe(place) && !SIBILANT_END.test(name)) {
    edit.end = nextCharacter.end;
    edit.text += text.slice(place.end, edit.end) + (isInCapitals(name) ? 'S' : 's');
  }
  return edit;
}
