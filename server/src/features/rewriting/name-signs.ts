// Many names are also words. Their neighbours tell which is meant more surely than a tagger, which has seen few people called Will.
import { leadOf, type Place } from './name-places';

const OPENS_SENTENCE = /(?:^|[.!?:;—"(]|(?:^| )') ?$/;
const ABBREVIATED_TITLE = /\b(?:Mrs?|Ms|Dr|St)\. $/;
const SUBJECT = /^ (?:I|you|he|she|it|we|they|there|ye|thou|this|that|these|those|the|an?|my|your|his|her|its|our|their|not|Mrs?|(?:any|some|every|no)(?:one|body|thing)?)(?![\p{L}-])/iu;
const OBJECT = /^ (?:me|him|us|them|my|your|his|her|our|their)\b/i;
const MODAL = /^(?:will|may)$/i;
const DETERMINER = /\b(?:the|his|its|their|our|your|whose|last|own|free|good|ill) $/i;
const MONTH = /^(?:april|may|june|august)$/i;
const BEFORE_DATE = /(?:\b(?:in|of|next|until|till|since|early|late|during|by)|\d(?:st|nd|rd|th)?) $|mid-$/i;
const AFTER_SUBJECT = /^(?:'s\b| (?:\p{Ll}+ed|said|was|had|is|has|did|went|took|came|saw|stood|sat|felt|knew|thought|got|gave|ran|left|told)\b)/u;

function opensSentence(place: Place): boolean {
  return OPENS_SENTENCE.test(leadOf(place)) && !ABBREVIATED_TITLE.test(leadOf(place));
}

/** "Will you come?" and "Mark my words." */
export function isVerb(place: Place): boolean {
  const [{ written }, more] = place.parts;
  return !more && opensSentence(place) && (MODAL.test(written) ? SUBJECT : OBJECT).test(place.after);
}

/** "His Will was read in May." */
export function mayBeOtherWord(place: Place): boolean {
  const { parts: [{ written }], after } = place;
  const lead = leadOf(place);
  return (DETERMINER.test(lead) && !after.startsWith('\'s')) || (opensSentence(place) && SUBJECT.test(after))
    || (MONTH.test(written) && (BEFORE_DATE.test(lead) || /^,? \d/.test(after)));
}

/** A capital where no other word would have one, or a place where only a name fits: "Will's hat", "Will laughed". */
export function readsAsName(place: Place): boolean {
  return AFTER_SUBJECT.test(place.after) || (place.kind === 'paragraph' && !opensSentence(place) && /\p{Ll}/u.test(place.parts[0].written));
}
