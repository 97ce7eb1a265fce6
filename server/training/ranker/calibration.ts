import { confidenceEvidence } from '../../src/analysis/confidence';
import type { Engine } from '../../src/engines/engine';
import { resolverFor } from '../../src/host/models';
import type { AlignedDocument } from '../aligned';
import { type Alternative, learnChoices } from '../learners/choices';
import { percent } from '../step';
import { shownIn } from '../shown';

const PENALTY = 3;
/** Most hovers are on pronouns, so their confidence matters most. */
const PRONOUN_REPEATS = 2;

/**
 * Fits the chance that a shown antecedent is right. The documents must be ones that the engine was not trained on.
 * @param rewritten Some of the same documents with singular "they". Only their "they" is new, so only that counts.
 */
export async function calibrate(
  engine: Engine, documents: AlignedDocument[], rewritten: AlignedDocument[],
): Promise<{ calibration: number[]; pronounsRight: number }> {
  const pronouns: boolean[] = [];
  const choices: Alternative[][] = [];
  for (const document of [...documents, ...rewritten]) {
    for (const { occurrence, antecedent, entity, right } of await shownIn(document, { ...resolverFor('fast'), engine: () => engine })) {
      const { kind, pronoun } = occurrence.mention;
      if (rewritten.includes(document) && pronoun?.family !== 'they') continue;
      if (pronoun?.person === 3 && pronoun.form !== 'demonstrative' && entity !== undefined) pronouns.push(right);
      if (!antecedent || kind === 'name' || (entity === undefined && document.gold.scope === 'ace')) continue;
      const choice = [{ terms: [...confidenceEvidence(occurrence, antecedent).entries()], right }, { terms: [], right: !right }];
      choices.push(...Array(pronoun?.person === 3 ? PRONOUN_REPEATS : 1).fill(choice));
    }
  }
  const calibration = [...learnChoices(choices, new Float64Array(choices[0][0].terms.length), PENALTY)];
  return { calibration, pronounsRight: percent(pronouns.filter(Boolean).length, pronouns.length) };
}
