import { agreeingWith, isBackground, phraseFor } from '../candidates';
import { isInOtherItem } from '../outline';
import { troublesReader } from '../pronouns';
import { quoted } from '../quote';
import type { Rule } from '../rule';

/** Readers jump to a heading and skim a list, and writers reorder both. So each section and item must name its own subject. */
export const DISTANT_ANTECEDENT: Rule = {
  level: 'info',
  find(site, audience) {
    const antecedent = phraseFor(site.occurrence);
    if (!antecedent || antecedent.index > site.occurrence.index || !troublesReader(site, audience)) return undefined;
    const phrase = site.of(antecedent);
    const isElsewhere = phrase.place.section !== site.place.section;
    if (!isElsewhere && !isInOtherItem(site.place, phrase.place)) return undefined;
    // With something that fits at hand, or only a description to go by, the engine is likelier to be wrong than the writer.
    if (agreeingWith(site).length > 0 || isBackground(phrase)) return undefined;
    const where = isElsewhere ? 'under another heading' : 'in another list item';
    return { message: `${quoted(site)} seems to mean ${quoted(phrase)}, which is ${where}`, phrases: [phrase] };
  },
};
