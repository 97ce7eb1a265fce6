import { best } from '../../src/base/collections';
import { ALL_SETS } from '../../src/classes/features';
import { align, readAligned, readDocuments } from '../aligned';
import { withTwofoldNames } from '../language/renamed';
import { seededRandom } from '../random';
import { percent, type Step } from '../step';
import { classTrainer, rankClasses } from './trainer';

/** Smaller ones are no more accurate, and their probabilities are too sure. */
const PENALTIES = [2, 4];

export const classesStep: Step = {
  data: 'LitBank and GUM, training splits, with people renamed; WordNet 3.1',
  train(corpora) {
    // So that the named-entity type can outweigh what WordNet says of "Dawn".
    const random = seededRandom();
    const fit = classTrainer(readDocuments(corpora, 'train').map((document) => align(withTwofoldNames(document, random))), ALL_SETS);
    const dev = readAligned(corpora, 'dev');
    const trials = PENALTIES.map((penalty) => {
      const model = fit(penalty);
      const ranks = dev.flatMap(rankClasses(model));
      const [top1, top2] = [1, 2].map((guesses) => percent(ranks.filter((rank) => rank <= guesses).length, ranks.length));
      return { model, penalty, top1, top2 };
    });
    const { model, penalty, top1, top2 } = best(trials, (trial) => trial.top1 + trial.top2);
    return { model, scores: { penalty, top1, top2 } };
  },
};
