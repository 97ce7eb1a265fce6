import { isThirdPerson } from '../../../language/pronouns';
import { likelyPhrases } from '../candidates';
import { seeksNoun } from '../pronouns';
import { quoted } from '../quote';
import type { Rule } from '../rule';

/** A requirement is quoted, traced and tested apart from its neighbours, so its guides allow no pronoun, however clear. */
export const ANY_PRONOUN: Rule = {
  level: 'warning',
  find(site) {
    if (!isThirdPerson(site.occurrence.mention)) return undefined;
    return { message: `${quoted(site)} is a pronoun; name what is meant`, phrases: seeksNoun(site) ? likelyPhrases(site) : [] };
  },
};
