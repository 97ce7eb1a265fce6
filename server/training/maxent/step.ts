import { MaxentEngine, type MaxentModel } from '../../src/engines/maxent/engine';
import type { Neighbourhood } from '../../src/engines/neighbourhood';
import { loadClassifier } from '../../src/host/models';
import { type AlignedDocument, neighbourhoodsOf, readAligned } from '../aligned';
import { bestOf, type Example, MaxentLearner, type MaxentWeights } from '../learners/maxent';
import { percent, type Step } from '../step';
import { COREFERENT, soonInstances, UNRELATED } from './instances';

const PENALTIES = [1, 10, 100];
const THRESHOLDS = [0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];

interface Labelled {
  neighbourhood: Neighbourhood;
  /** The gold entity of each of its mentions. */
  entities: (number | undefined)[];
  /** Whether the corpus marks every mention, so that a link between two unmarked ones is wrong. */
  complete: boolean;
}

function labelled({ gold, passages, entityOf }: AlignedDocument): Labelled[] {
  // The paper's corpus, like GUM, puts an appositive in the chain of what it describes.
  const entities = entityOf.map((entity) => (entity === undefined ? entity : gold.entities[entity].describes ?? entity));
  return neighbourhoodsOf(passages.map((passage) => loadClassifier().classify(passage))).map(({ neighbourhood, offset }) => (
    { neighbourhood, entities: entities.slice(offset, offset + neighbourhood.mentions.length), complete: gold.scope === 'all' }
  ));
}

function* instancesOf(documents: AlignedDocument[]): Generator<Example> {
  for (const document of documents) {
    for (const { neighbourhood, entities } of labelled(document)) yield* soonInstances(neighbourhood, entities);
  }
}

function modelOf({ bias, features }: MaxentWeights, threshold: number): MaxentModel {
  const logOdds = (weights: number[]): number => weights[COREFERENT] - weights[UNRELATED];
  return { bias: logOdds(bias), weights: Object.fromEntries([...features].map(([name, weights]) => [name, logOdds(weights)])), threshold };
}

/** F1 of the links: one is right if it joins two mentions of an entity, and every mention with an antecedent should have one. */
function linkF1(engine: MaxentEngine, blocks: Labelled[]): number {
  let [right, made, expected] = [0, 0, 0];
  for (const { neighbourhood, entities, complete } of blocks) {
    engine.link(neighbourhood).forEach(({ back }, index) => {
      const j = neighbourhood.first + index;
      const marked = entities[j] !== undefined;
      if (marked && entities.indexOf(entities[j]) < j) expected++;
      if (back === undefined) return;
      if (complete || marked || entities[j - back] !== undefined) made++;
      if (marked && entities[j - back] === entities[j]) right++;
    });
  }
  return percent(2 * right, made + expected);
}

export const maxentStep: Step = {
  data: 'LitBank and GUM, training splits',
  train(corpora) {
    const learner = new MaxentLearner(instancesOf(readAligned(corpora, 'train')), 2);
    const dev = readAligned(corpora, 'dev').flatMap(labelled);
    const { model, penalty, score } = bestOf(PENALTIES.flatMap((penalty) => {
      const weights = learner.fit(penalty);
      return THRESHOLDS.map((threshold) => {
        const model = modelOf(weights, threshold);
        return { model, penalty, score: linkF1(new MaxentEngine(model), dev) };
      });
    }));
    return { model, scores: { penalty, threshold: model.threshold, linkF1: score } };
  },
};
