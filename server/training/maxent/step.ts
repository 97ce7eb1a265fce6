import { isPhrase } from '../../src/analysis/chain';
import type { Resolver } from '../../src/analysis/resolver';
import { best } from '../../src/base/collections';
import { MaxentEngine, type MaxentModel } from '../../src/engines/maxent/engine';
import { FEATURES } from '../../src/engines/maxent/features';
import { resolverFor } from '../../src/host/models';
import { isThirdPerson } from '../../src/language/pronouns';
import { type AlignedDocument, mergedEntities, readAligned } from '../aligned';
import { type Shown, shownIn } from '../shown';
import { percent, type Step } from '../step';
import { soonPairs } from './pairs';
import { pairTrainer, PENALTIES } from './trainer';

const THRESHOLDS = [0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

/** The third-person pronouns that can be shown a right antecedent: those whose entity also has a phrase. */
async function answerablePronouns(document: AlignedDocument, resolver: Resolver): Promise<Shown[]> {
  const entities = mergedEntities(document);
  const shown = await shownIn(document, resolver);
  const withPhrase = new Set(entities.filter((entity, index) => entity !== undefined && isPhrase(shown[index].occurrence)));
  return shown.filter(({ occurrence }, index) => isThirdPerson(occurrence.mention) && withPhrase.has(entities[index]));
}

async function pronounAccuracy(model: MaxentModel, documents: AlignedDocument[]): Promise<number> {
  const engine = new MaxentEngine(model);
  const resolver = { ...resolverFor('maxent'), engine: () => engine };
  const pronouns: Shown[] = [];
  for (const document of documents) pronouns.push(...await answerablePronouns(document, resolver));
  return percent(pronouns.filter(({ right }) => right).length, pronouns.length);
}

export const maxentStep: Step = {
  data: 'LitBank and GUM, training splits',
  async train(corpora) {
    const fit = pairTrainer(soonPairs(readAligned(corpora, 'train')), FEATURES);
    const dev = readAligned(corpora, 'dev');
    const trials = [];
    for (const penalty of PENALTIES) {
      const weights = fit(penalty);
      for (const threshold of THRESHOLDS) {
        const model = { ...weights, threshold };
        const litbank = await pronounAccuracy(model, dev.filter(({ gold }) => gold.scope === 'ace'));
        const gum = await pronounAccuracy(model, dev.filter(({ gold }) => gold.scope === 'all'));
        trials.push({ model, penalty, litbank, gum });
      }
    }
    // Each corpus counts equally, or LitBank's many "he" and "she" would decide for "it" and "they" too.
    const { model, penalty, litbank, gum } = best(trials, (trial) => trial.litbank + trial.gum);
    return { model, scores: { penalty, threshold: model.threshold, litbankPronouns: litbank, gumPronouns: gum } };
  },
};
