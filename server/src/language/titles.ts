import { words } from '../base/words';
import { TITLES } from '../text/abbreviations';
import { isTitleCase } from './tokens';
import type { Gender, Token } from './types';

const MASCULINE = words('mr mister master sir lord king prince duke earl count baron marquis viscount emperor uncle brother father fr monsieur mons herr signor don squire');
const FEMININE = words('mrs ms miss mistress madam madame mme mademoiselle mlle lady dame queen princess duchess countess baroness empress aunt auntie sister mother frau signora sra');
const OFFICES = words(`
  doctor professor captain colonel major general lieutenant sergeant corporal admiral commander inspector detective officer
  judge justice president senator governor mayor chancellor minister secretary reverend bishop cardinal pope rabbi saint cousin nurse
`);

/** The word as a title, in lower case and without its full stop, if it can be one. */
export function asTitle(word: string): string | undefined {
  const title = word.toLowerCase().replace(/\.$/, '');
  return MASCULINE.has(title) || FEMININE.has(title) || OFFICES.has(title) || TITLES.has(title) ? title : undefined;
}

/** A title and a capitalised word after it are a name, whatever else they could be: "Miss Hope". */
export function isTitleBefore(title: Token, name: Token): boolean {
  return isTitleCase(name) && isTitleCase(title) && asTitle(title.word) !== undefined;
}

export function genderOfTitle(title: string | undefined): Gender {
  if (title === undefined) return 'unknown';
  if (MASCULINE.has(title)) return 'masculine';
  return FEMININE.has(title) ? 'feminine' : 'unknown';
}
