import { antecedentOf, isPhrase } from '../../src/analysis/chain';
import { joinChains } from '../../src/analysis/chains';
import { best } from '../../src/analysis/collections';
import { NO_PAUSE } from '../../src/analysis/pause';
import type { Passage } from '../../src/classes/types';
import { MaxentEngine, type MaxentModel } from '../../src/engines/maxent/engine';
import { FEATURES } from '../../src/engines/maxent/features';
import type { Neighbourhood } from '../../src/engines/neighbourhood';
import { type AlignedDocument, classifiedPassages, mergedEntities, neighbourhoodsOf, readAligned } from '../aligned';
import { percent, type Step } from '../step';
import { soonPairs } from './pairs';
import { pairTrainer, PENALTIES } from './trainer';

const THRESHOLDS = [0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

interface Labelled {
  /** The gold entity of each mention. */
  entities: (number | undefined)[];
  blocks: { start: number; passage: Passage; neighbourhood: Neighbourhood; offset: number }[];
}

function labelled(document: AlignedDocument): Labelled {
  const passages = classifiedPassages(document);
  return {
    entities: mergedEntities(document),
    blocks: neighbourhoodsOf(passages).map((place, i) => ({ ...place, start: document.blocks[i].start, passage: passages[i] })),
  };
}

/** For each third-person pronoun whose entity also has a phrase, whether the antecedent that a reader is shown is one of those. */
async function pronounOutcomes(engine: MaxentEngine, { entities, blocks }: Labelled): Promise<boolean[]> {
  const linked = blocks.map(({ start, passage, neighbourhood }) => ({ start, passage, links: engine.link(neighbourhood) }));
  const { occurrences } = await joinChains(linked, NO_PAUSE);
  const named = new Set(entities.filter((entity, i) => entity !== undefined && isPhrase(occurrences[i])));
  return occurrences
    .filter(({ mention: { pronoun } }, i) => pronoun?.person === 3 && pronoun.form !== 'demonstrative' && named.has(entities[i]))
    .map((pronoun) => entities[antecedentOf(pronoun)?.index ?? -1] === entities[pronoun.index]);
}

async function pronounAccuracy(model: MaxentModel, documents: Labelled[]): Promise<number> {
  const engine = new MaxentEngine(model);
  const outcomes = (await Promise.all(documents.map((document) => pronounOutcomes(engine, document)))).flat();
  return percent(outcomes.filter(Boolean).length, outcomes.length);
}

export const maxentStep: Step = {
  data: 'LitBank and GUM, training splits',
  async train(corpora) {
    const fit = pairTrainer(soonPairs(readAligned(corpora, 'train')), FEATURES);
    const dev = readAligned(corpora, 'dev');
    const corporaApart = ['ace', 'all'].map((scope) => dev.filter(({ gold }) => gold.scope === scope).map(labelled));
    const trials = [];
    for (const penalty of PENALTIES) {
      const weights = fit(penalty);
      for (const threshold of THRESHOLDS) {
        const model = { ...weights, threshold };
        // Each corpus counts equally, or LitBank's many "he" and "she" would decide for "it" and "they" too.
        const [litbank, gum] = await Promise.all(corporaApart.map((documents) => pronounAccuracy(model, documents)));
        trials.push({ model, penalty, litbank, gum });
      }
    }
    const { model, penalty, litbank, gum } = best(trials, (trial) => trial.litbank + trial.gum);
    return { model, scores: { penalty, threshold: model.threshold, litbankPronouns: litbank, gumPronouns: gum } };
  },
};
