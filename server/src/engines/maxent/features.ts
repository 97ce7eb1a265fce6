import type { ClassifiedMention } from '../../classes/types';
import type { Mention } from '../../language/types';
import { scCoarse, scRelax1, scRelax2, scStrict } from '../class-agreement';
import type { Neighbourhood } from '../neighbourhood';
import {
  type Agreement, alias, appositive, bothProperNames, genderAgreement, isDefinite, isDemonstrative, numberAgreement, stringMatch,
} from '../pair-features';

/** As in the paper, `i` is the earlier mention and `j` the anaphor. */
export interface Pair {
  i: ClassifiedMention;
  j: ClassifiedMention;
  number: Agreement;
  gender: Agreement;
  appositive: boolean;
  sentencesApart: number;
}

export interface Feature {
  name: string;
  holds: (pair: Pair) => boolean;
  /** What to tell a reader when it speaks for a link. A feature of the anaphor alone does not say why this candidate won. */
  reason?: string;
}

export function isSpeechRole({ pronoun }: Mention): boolean {
  return pronoun !== undefined && pronoun.person < 3;
}

/** "I", "we" and "you" show no gender, so person takes its place: each agrees with its own forms alone. */
function genderOrPerson(i: ClassifiedMention, j: ClassifiedMention): Agreement {
  if (!isSpeechRole(i) && !isSpeechRole(j)) return genderAgreement(i, j);
  return i.pronoun?.family === j.pronoun?.family ? 'true' : 'false';
}

export function pairOf(neighbourhood: Neighbourhood, earlier: number, later: number): Pair {
  const i = neighbourhood.mentions[earlier];
  const j = neighbourhood.mentions[later];
  return {
    i,
    j,
    number: numberAgreement(i, j),
    gender: genderOrPerson(i, j),
    appositive: appositive(neighbourhood, earlier, later),
    sentencesApart: neighbourhood.sentenceOf[later] - neighbourhood.sentenceOf[earlier],
  };
}

/**
 * Sections 4.2 and 4.3 of Huang et al. (2009). Unknown agreement and the longest distances set no feature,
 * so each weight says how much better or worse than those its value is.
 */
export const FEATURES: readonly Feature[] = [
  { name: 'STRING_MATCH', holds: ({ i, j }) => stringMatch(i, j), reason: 'same words' },
  { name: 'ALIAS', holds: ({ i, j }) => alias(i, j), reason: 'forms of one name' },

  { name: 'I_PRONOUN', holds: ({ i }) => i.kind === 'pronoun', reason: 'continues an earlier pronoun' },
  { name: 'J_PRONOUN', holds: ({ j }) => j.kind === 'pronoun' },
  { name: 'J_REFL_PRONOUN', holds: ({ j }) => j.pronoun?.form === 'reflexive' },
  { name: 'J_PERS_PRONOUN', holds: ({ j }) => j.pronoun?.form === 'personal' },
  { name: 'J_POSS_PRONOUN', holds: ({ j }) => j.pronoun?.form === 'possessive' },
  { name: 'J_PN', holds: ({ j }) => j.kind === 'name' },
  { name: 'J_DEF', holds: ({ j }) => isDefinite(j) },
  { name: 'J_DEM', holds: ({ j }) => isDemonstrative(j) },
  { name: 'J_DEM_NOMINAL', holds: ({ j }) => j.kind === 'nominal' && isDemonstrative(j) },
  { name: 'J_DEM_PRONOUN', holds: ({ j }) => j.pronoun?.form === 'demonstrative' },
  { name: 'PROPER_NAME', holds: ({ i, j }) => bothProperNames(i, j), reason: 'both are names' },
  { name: 'NUMBER', holds: ({ number }) => number === 'true', reason: 'same number' },
  { name: 'NUMBER=false', holds: ({ number }) => number === 'false' },
  { name: 'GENDER', holds: ({ gender }) => gender === 'true', reason: 'same gender or person' },
  { name: 'GENDER=false', holds: ({ gender }) => gender === 'false' },
  { name: 'APPOSITIVE', holds: (pair) => pair.appositive, reason: 'in apposition' },

  { name: 'DISTANCE=0', holds: ({ sentencesApart }) => sentencesApart === 0, reason: 'same sentence' },
  { name: 'DISTANCE=1', holds: ({ sentencesApart }) => sentencesApart === 1, reason: 'previous sentence' },
  { name: 'DISTANCE=2', holds: ({ sentencesApart }) => sentencesApart === 2, reason: 'two sentences back' },
  { name: 'DISTANCE=3-5', holds: ({ sentencesApart }) => sentencesApart >= 3 && sentencesApart <= 5, reason: 'a few sentences back' },

  { name: 'SC_STRICT', holds: ({ i, j }) => scStrict(i, j), reason: 'same semantic class' },
  { name: 'SC_COARSE', holds: ({ i, j }) => scCoarse(i, j), reason: 'both are people, organizations or places' },
  { name: 'SC_RELAX1', holds: ({ i, j }) => scRelax1(i, j), reason: 'possibly the same semantic class' },
  { name: 'SC_RELAX2', holds: ({ i, j }) => scRelax2(i, j), reason: 'same second likeliest class' },
];
