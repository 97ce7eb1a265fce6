import { words } from '../base/words';
import { asTitle } from '../language/titles';
import type { Name } from '../language/types';

/** A person has one of these at a time, so two names with different ones are two people. */
export const EXCLUSIVE_TITLES = words('mr mrs miss master sir lord lady dame madame mme mademoiselle mlle monsieur');

/** "Sir William" may be William Lucas, but "Colonel Fitzwilliam" is not Fitzwilliam Darcy. */
export const GIVEN_NAME_TITLES = words(`
  sir dame lady lord miss master king queen prince princess aunt auntie uncle cousin father brother sister saint st don dona`);

/** A woman with one of these is not called by her bare surname: "Dalloway" is not "Mrs. Dalloway". */
export const WOMENS_TITLES = words('mrs miss lady dame madame mme mademoiselle mlle princess countess duchess baroness');

/** These are kept even before a given name: "Catherine" is not "Lady Catherine". */
export const INSEPARABLE_TITLES = words('lady dame');

/** With a surname, these name the mother of a family rather than a daughter. */
export const MARRIED_TITLES = words('mrs madame mme lady');

/** These tell a father from his son. */
export const GENERATIONS = words('jr sr junior senior ii iii iv');

/** A name as the writer gave it, outside the text. */
export function nameFrom(written: string): Name {
  const parts = written.normalize().replaceAll('’', '\'').toLowerCase().trim().replace(/^the /, '').split(/[\s-]+/);
  const title = parts.length > 1 ? asTitle(parts[0]) : undefined;
  return { title, words: parts.slice(title ? 1 : 0), longForms: [] };
}
