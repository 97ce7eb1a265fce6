import { best } from '../../src/base/collections';
import { ALL_SETS } from '../../src/classes/features';
import { readAligned } from '../aligned';
import { percent, type Step } from '../step';
import { classTrainer, rankClasses } from './trainer';

/** Smaller ones are no more accurate, and their probabilities are too sure. */
const PENALTIES = [2, 4];

export const classesStep: Step = {
  data: 'LitBank and GUM, training splits; WordNet 3.1',
  train(corpora) {
    const fit = classTrainer(readAligned(corpora, 'train'), ALL_SETS);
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
