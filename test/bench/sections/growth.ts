import { atMost, figure } from '../figures';
import { NOVEL } from '../inputs';
import { secondsOnOneCore } from '../programs';
import type { Section } from '../trial';

export const growth: Section = {
  title: 'Ten times the text, on one core without start-up',
  isUsual: (trial) => trial.on(trial.engine === 'accurate' ? 'chapter' : NOVEL) || trial.isLongNovelTurn,
  isPossible: (trial) => trial.canReadWhole && !trial.on('page'),
  async measure({ engine, input, inputs }) {
    // Left in, start-up would hide growth.
    const startUp = secondsOnOneCore(engine, inputs.sentence);
    const [tenth, whole] = [inputs.firstTenthOf(input), input].map((text) => secondsOnOneCore(engine, text) - startUp);
    if (tenth <= 0) throw new Error('Its first tenth is too short to be told from start-up');
    return [{ 'First tenth, s': figure(tenth), 'Whole, s': figure(whole), 'Times as long': atMost(whole / tenth, 12) }];
  },
};
