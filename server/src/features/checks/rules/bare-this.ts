import { words } from '../../../base/words';
import { dependentOf, governorOf } from '../../../engines/syntax';
import { agreeingWith, likelyPhrases } from '../candidates';
import { quoted } from '../quote';
import type { Rule } from '../rule';
import type { Site } from '../site';

const DEMONSTRATIVES = words('this these');

/** "The cache is cleared on restart. *This* is slow." It may mean any noun of the sentence before, or all that the sentence says. */
export const BARE_THIS: Rule = {
  level: 'warning',
  find(site) {
    const { occurrence: { mention: { head } }, sentence } = site;
    const opens = sentence.slice(0, head.index).every(({ word }) => !/[\p{L}\p{N}]/u.test(word));
    if (!DEMONSTRATIVES.has(head.lower) || !opens || head.quotation >= 0 || pointsAhead(site) || saysWhatItIs(site)) return undefined;
    return { message: `${quoted(site)} opens a sentence without a noun to say what it means`, phrases: likelyPhrases(site) };
  },
};

/** "These are the options:" */
function pointsAhead({ sentence, occurrence: { mention: { head } } }: Site): boolean {
  return sentence.at(-1)?.word === ':' && sentence[head.index + 1].lemma === 'be';
}

/** "This is the default" has its noun after the verb. So has "This is a wrapper", unless there is another that it could describe. */
function saysWhatItIs(site: Site): boolean {
  const predicate = governorOf(site.occurrence.mention.head, site.sentence);
  if (!predicate?.tag.startsWith('NN') || !dependentOf(predicate, 'cop') || dependentOf(predicate, 'case')) return false;
  return dependentOf(predicate, 'det')?.lower === 'the' || agreeingWith(site).length === 0;
}
