import { isCapitalised } from '../../../base/lettering';
import { words } from '../../../base/words';
import { dependentOf, governorOf } from '../../../language/tree';
import type { Sentence, Token } from '../../../language/types';
import { agreeingWith, isEntry, likelyPhrases } from '../candidates';
import { quoted } from '../quote';
import type { Rule } from '../rule';
import type { Site } from '../site';

const DEMONSTRATIVES = words('this these');
/** Only a statement can be the subject of these, so no noun competes. */
const SUMMING_UP = /^(?:means|implies|ensures|is (?:because|why|how|due to|so that|to|true|the case))\b/;
/** Only an event can be the subject of these. */
const OF_EVENTS = /^(?:happen|occur|results? from|caused by|rare|accomplished|achieved|done)/;
/** Lemmas that tell what something is for, why it is so, or what it is like. */
const PURPOSES = words(`
  allow avoid enable ensure give guarantee help keep let make mean minimise minimize permit prevent protect provide reduce require save simplify use
  convenient deliberate handy helpful important intend intentional necessary need useful
  akin analogous differ different distinct equivalent identical similar`);

const EXCUSES = [mayHaveNoun, sumsUp, tellsOfEvent, givesPurpose, followsOneTopic, followsExample, pointsAhead, saysWhatItIs];

/** "The cache is cleared on restart. *This* is slow." It may mean any noun of the sentence before, or all that the sentence says. */
export const BARE_THIS: Rule = {
  level: 'warning',
  find(site) {
    const { occurrence: { mention: { head } }, sentence } = site;
    const opens = sentence.slice(0, head.index).every(({ word }) => !/[\p{L}\p{N}]/u.test(word));
    if (!DEMONSTRATIVES.has(head.lower) || !opens || head.quotation >= 0) return undefined;
    if (EXCUSES.some((excuses) => excuses(site))) return undefined;
    const phrases = likelyPhrases(site)
      .filter(({ place, occurrence }) => place.section === site.place.section && occurrence.index < site.occurrence.index);
    return { message: `${quoted(site)} opens a sentence without a noun to say what it means`, phrases };
  },
};

/** A warning fails a build, so the parser's word is not enough: no noun or adjective may follow. */
function mayHaveNoun(site: Site): boolean {
  const { tag = '', word = '' } = site.following.at(0) ?? {};
  const isName = isCapitalised(word) && tag !== 'MD';
  return isName || /^(?:NNP?|NNPS|JJ.?|CD|``)$/.test(tag) || (tag === 'NNS' && site.occurrence.mention.number === 'plural');
}

function sumsUp({ following }: Site): boolean {
  return SUMMING_UP.test(following.map(({ lower }) => lower).join(' '));
}

/** The rest of the sentence, without adverbs, modals and "be". */
function predicateOf({ following }: Site): Token[] {
  return following.filter(({ tag, lemma }) => !/^(?:RB|MD)/.test(tag) && lemma !== 'be');
}

/** "The socket may close early. *This* happens when the peer restarts." */
function tellsOfEvent(site: Site): boolean {
  return sentenceBefore(site) !== undefined && OF_EVENTS.test(predicateOf(site).map(({ lower }) => lower).join(' '));
}

/** "Files are read in order. *This* lets you override one." That tells what the whole arrangement is for. */
function givesPurpose(site: Site): boolean {
  return sentenceBefore(site) !== undefined && PURPOSES.has(predicateOf(site).at(0)?.lemma ?? '');
}

/** A sentence without a subject names one thing or one step: "The server's address. *This* must be a URL." "Restart. *This* takes time." */
function followsOneTopic(site: Site): boolean {
  const before = sentenceBefore(site);
  const addsTopic = ({ relation }: Token): boolean => /^(?:[nc]subj|expl|conj|parataxis)/.test(relation);
  return before !== undefined && (isEntry(before) || before.some(({ head, dependents }) => head < 0 && !dependents.some(addsTopic)));
}

/** "Run:", then some code, then "*This* builds it." */
function followsExample(site: Site): boolean {
  return site.occurrence.mention.sentence === 0 && sentenceBefore(site)?.at(-1)?.word === ':';
}

/** Also in the paragraph before, but not in a heading or under another. */
function sentenceBefore(site: Site): Sentence | undefined {
  const { mention, passage } = site.occurrence;
  const last = site.recent().find(({ block, place }) => block.kind !== 'heading' && place.section === site.place.section);
  return passage.sentences[mention.sentence - 1] ?? last?.sentence;
}

/** "These are the options:" "This includes the logs." What follows shows what is meant. */
function pointsAhead(site: Site): boolean {
  return site.sentence.at(-1)?.word === ':' || predicateOf(site).at(0)?.lemma === 'include';
}

/**
 * "This is the default" and "This is a map of names" have their noun after the verb.
 * So has "This is a wrapper", unless there is another that it could describe.
 */
function saysWhatItIs(site: Site): boolean {
  const predicate = governorOf(site.occurrence.mention.head, site.sentence);
  if (!predicate?.tag.startsWith('NN') || !dependentOf(predicate, 'cop') || dependentOf(predicate, 'case')) return false;
  const isDenied = predicate.dependents.some(({ lemma }) => lemma === 'not');
  const isDescribed = !isDenied && predicate.dependents.some(({ relation }) => /^(?:nmod|acl)/.test(relation));
  return isDescribed || dependentOf(predicate, 'det')?.lower === 'the' || agreeingWith(site).length === 0;
}
