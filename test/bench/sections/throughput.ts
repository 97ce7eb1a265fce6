import { ABSENT, atLeast, figure } from '../figures';
import { LONG_NOVEL } from '../inputs';
import { resolveCommand, run, secondsOnOneCore } from '../programs';
import type { Section } from '../trial';

const USUAL_BOOKS = 2;

export const throughput: Section = {
  title: 'Raw text to chains, in words a second with start-up',
  isUsual: (trial) => trial.isLongNovelTurn || !(trial.on(LONG_NOVEL) || trial.inputs.books.slice(USUAL_BOOKS).includes(trial.input)),
  isPossible: (trial) => trial.canReadWhole,
  async measure({ engine, input, isShort }) {
    return [{
      Words: figure(input.words),
      'One core': atLeast(input.words / secondsOnOneCore(engine, input), engine === 'accurate' ? 1200 : 12_000),
      'All cores': isShort ? figure(input.words / run(resolveCommand(engine, input)).seconds) : ABSENT,
    }];
  },
};
