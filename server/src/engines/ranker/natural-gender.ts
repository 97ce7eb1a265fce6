import { words } from '../../base/words';
import type { ClassifiedMention } from '../../classes/types';
import type { Counts } from '../../language/gender-counts';
import { genderOfTitle } from '../../language/titles';
import type { Gender } from '../../language/types';

// Only nouns that are of one gender by their meaning. The counts would also make every doctor a man and every nurse a woman.
const MALE_NOUNS = words(`
  man boy gentleman lad guy fellow chap male father dad daddy papa pa husband son brother uncle nephew grandfather grandpa grandson
  stepfather stepson godfather boyfriend bridegroom groom fiancé widower bachelor king prince duke emperor earl baron lord sir mister master
  monk friar abbot waiter butler footman landlord schoolboy patriarch
`);
const FEMALE_NOUNS = words(`
  woman girl lady lass gal female mother mom mum mommy mummy mama mamma ma wife daughter sister aunt auntie niece grandmother grandma granny
  granddaughter stepmother stepdaughter godmother girlfriend bride fiancée widow spinster queen princess duchess empress countess baroness
  madam madame ma'am miss mistress dame nun abbess waitress actress hostess governess heiress heroine goddess maid maiden housemaid
  landlady schoolgirl matron matriarch damsel housewife
`);

/** From -2, surely feminine, to 2, surely masculine. */
export type Masculinity = number;

const SURE = 2;
const OF_GENDER: Record<Gender, Masculinity> = { masculine: SURE, feminine: -SURE, neuter: 0, unknown: 0 };

export function masculinityOfNoun(lemma: string): Masculinity {
  if (MALE_NOUNS.has(lemma)) return SURE;
  if (FEMALE_NOUNS.has(lemma) || lemma.endsWith('woman')) return -SURE;
  return /.{3}man$/.test(lemma) && lemma !== 'human' ? 1 : 0;
}

/** @param asFirstName The counts of the name's first word, where that opens a longer name. */
export function masculinityOf(mention: ClassifiedMention, asFirstName: Counts | undefined): Masculinity {
  const { kind, name, gender, head } = mention;
  if (kind === 'pronoun' || mention.takes) return OF_GENDER[gender];
  if (kind === 'coordination') return 0;
  if (!name) return masculinityOfNoun(head.lemma.replace(/\.$/, '')) || OF_GENDER[genderOfTitle(head.tag === 'NNP' ? head.lower : undefined)];
  const byTitle = OF_GENDER[genderOfTitle(name.title)];
  // The counts for a surname tell only of its famous bearers: "Dr. Watson" may be a woman.
  if (byTitle || (name.title && name.words.length === 1) || mention.classes.PER < 0.1 || gender === 'unknown') return byTitle;
  const { masculine = 0, feminine = 0 } = asFirstName ?? {};
  const share = (masculine + 1) / (masculine + feminine + 2);
  // Most surnames are counted as masculine, so a lone word must be a common first name to be sure.
  if (masculine + feminine > (name.words.length > 1 ? 10 : 400) && Math.abs(share - 0.5) > 0.35) return share > 0.5 ? SURE : -SURE;
  return OF_GENDER[gender] / SURE;
}

/** 0 where either is unknown, then 1 to 3 for ever surer agreement and 4 to 6 for ever surer conflict. */
export function genderMatch(a: Masculinity, b: Masculinity): number {
  return a * b === 0 ? 0 : Math.abs(a) + Math.abs(b) - 1 + (a * b < 0 ? 3 : 0);
}
