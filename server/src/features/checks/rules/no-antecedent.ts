import { antecedentOf } from '../../../analysis/chain';
import { agreeingWith } from '../candidates';
import { troublesReader } from '../pronouns';
import { quoted } from '../quote';
import type { Rule } from '../rule';

/** "*It* must be restarted after each change." The writer has the thing in mind, and has not named it. */
export const NO_ANTECEDENT: Rule = {
  level: 'info',
  find(site, audience) {
    // Where something fits and the engine has missed it, a reader will not. That also leaves only the first of several pronouns.
    if (antecedentOf(site.occurrence) || !troublesReader(site, audience) || agreeingWith(site).length > 0) return undefined;
    return { message: `${quoted(site)} has no antecedent`, phrases: [] };
  },
};
