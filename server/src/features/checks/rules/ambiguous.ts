import { eitherOf } from '../../../base/display';
import { words } from '../../../base/words';
import { isHeOrShe } from '../../../language/pronouns';
import type { Gender } from '../../../language/types';
import { type Candidate, candidatesOf, isPerson } from '../candidates';
import { continuesRun, troublesReader } from '../pronouns';
import { quoted } from '../quote';
import { misleads } from '../rivals';
import type { Rule } from '../rule';
import type { Site } from '../site';

const MOST_CANDIDATES = 4;
/** In mentions of one chain, on either side. */
const AROUND = 10;
/** The corpora class these as people. */
const GROUPS = words('army audience band class committee company congregation couple crew crowd family gang group jury mob party staff team');

/** "Ann told Sue that *she* had won." Both fit the pronoun, and both were just named. */
export const AMBIGUOUS: Rule = {
  level: 'info',
  find(site, audience) {
    // "Her own" is the subject's.
    if (!troublesReader(site, audience) || site.following.at(0)?.lower === 'own') return undefined;
    const [likeliest, ...others] = candidatesOf(site).filter((candidate) => isCredible(candidate, site));
    const rivals = others.filter((other) => misleads(other, likeliest, site, audience));
    if (rivals.length === 0 || continuesRun(site, rivals.map(({ phrase }) => phrase))) return undefined;
    const phrases = [likeliest, ...rivals].slice(0, MOST_CANDIDATES).map(({ phrase }) => phrase);
    return { message: `${quoted(site)} could mean ${eitherOf(phrases.map(quoted))}`, phrases };
  },
};

/** Agreement gives an unknown word the benefit of the doubt. A reader knows whether it is a noun, and whether it is a person. */
function isCredible(candidate: Candidate, { occurrence: { mention, chain } }: Site): boolean {
  const { head: { tag }, tokens } = candidate.phrase.occurrence.mention;
  // "No one" and "the same way" name nothing new.
  if (tokens[0].lower === 'no' || tokens.at(1)?.lower === 'same') return false;
  if (candidate.latest.occurrence.chain === chain) return true;
  if (mention.number === 'plural') return tag.startsWith('NN');
  return /^NNP?$/.test(tag) && (mention.gender === 'neuter' || isOnePersonOf(mention.gender, candidate));
}

/** A reader knows the hunter for a man once he has been "he". */
function isOnePersonOf(gender: Gender, candidate: Candidate): boolean {
  const { chain, rank, mention } = candidate.latest.occurrence;
  const pronouns = chain.occurrences.slice(Math.max(0, rank - AROUND), rank + AROUND)
    .filter((other) => isHeOrShe(other.mention.pronoun?.family));
  const agreeing = pronouns.filter((other) => other.mention.gender === gender);
  return isPerson(candidate) && !GROUPS.has(mention.head.lemma) && 2 * agreeing.length >= pronouns.length;
}
