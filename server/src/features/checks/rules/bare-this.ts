import { isCapitalised } from '../../../base/lettering';
import { words } from '../../../base/words';
import { dependentOf, governorOf } from '../../../engines/syntax';
import { agreeingWith, likelyPhrases } from '../candidates';
import { quoted } from '../quote';
import type { Rule } from '../rule';
import type { Site } from '../site';

const DEMONSTRATIVES = words('this these');
/** Only a statement can be the subject of these, so no noun competes. */
const SUMMING_UP = /^(?:means|implies|ensures|is because|is why)\b/;

/** "The cache is cleared on restart. *This* is slow." It may mean any noun of the sentence before, or all that the sentence says. */
export const BARE_THIS: Rule = {
  level: 'warning',
  find(site) {
    const { occurrence: { mention: { head } }, sentence } = site;
    const opens = sentence.slice(0, head.index).every(({ word }) => !/[\p{L}\p{N}]/u.test(word));
    if (!DEMONSTRATIVES.has(head.lower) || !opens || head.quotation >= 0) return undefined;
    if (mayHaveNoun(site) || sumsUp(site) || pointsAhead(site) || saysWhatItIs(site)) return undefined;
    const phrases = likelyPhrases(site)
      .filter(({ place, occurrence }) => place.section === site.place.section && occurrence.index < site.occurrence.index);
    return { message: `${quoted(site)} opens a sentence without a noun to say what it means`, phrases };
  },
};

/** A warning fails a build, so the parser's word is not enough: no noun or adjective may follow. */
function mayHaveNoun({ sentence, occurrence: { mention: { head } } }: Site): boolean {
  const { tag = '', word = '' } = sentence.at(head.index + 1) ?? {};
  const isName = isCapitalised(word) && tag !== 'MD';
  return isName || /^(?:NNP?|NNPS|JJ.?|CD|``)$/.test(tag) || (tag === 'NNS' && head.lower === 'these');
}

function sumsUp({ sentence, occurrence: { mention: { head } } }: Site): boolean {
  return SUMMING_UP.test(sentence.slice(head.index + 1, head.index + 3).map(({ lower }) => lower).join(' '));
}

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
