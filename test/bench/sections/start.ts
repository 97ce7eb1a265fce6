import { atMost, figure, type Row } from '../figures';
import { type Input, NOVEL, PLACES, pronounAt } from '../inputs';
import type { Section, Targets, Trial } from '../trial';

const TARGETS: Targets = { fast: 1000, accurate: 2000 };

export const start: Section = {
  title: 'Server start to first hover',
  isUsual: (trial) => trial.on(NOVEL),
  async measure(trial) {
    const rows: Row[] = [];
    for (const place of PLACES) {
      const inChapter = await firstHover(trial, trial.inputs.chapter, place);
      const time = await firstHover(trial, trial.input, place);
      rows.push({
        Place: `${place}%`,
        Milliseconds: atMost(time, TARGETS[trial.engine]),
        'In the chapter': figure(inChapter),
        'Times as long': atMost(time / inChapter, 2),
      });
    }
    return rows;
  },
};

function firstHover(trial: Trial, input: Input, place: number): Promise<number> {
  const offset = pronounAt(input.text, place);
  return trial.withFreshServer(async (server) => {
    server.open(input);
    await server.hover(offset);
    return performance.now() - server.launched;
  });
}
