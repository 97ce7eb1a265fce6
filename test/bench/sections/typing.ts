import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, figure, percentile, timed } from '../figures';
import { NOVEL, PLACES, pronounAt } from '../inputs';
import type { Server } from '../server';
import { sit } from '../sitting';
import type { Section, Targets } from '../trial';

const TARGETS: Targets = { fast: 50, accurate: 500 };
const KEYS = ' always';

/** In milliseconds, from an answer to the next key. */
const INTERVAL = 50;

export const typing: Section = {
  title: 'Keystroke to a current hover, in milliseconds',
  isUsual: (trial) => trial.on(NOVEL),
  async measure(trial) {
    const { server } = await trial.sitting();
    await server.settle();
    const inChapter = await trial.withFreshServer(async (other) => keystrokesIn((await sit(other, trial.inputs.chapter)).server));
    return (await keystrokesIn(server)).map((times, index) => {
      const [median, chapterMedian] = [percentile(times, 50), percentile(inChapter[index], 50)];
      return {
        Place: `${PLACES[index]}%`,
        Median: atMost(median, TARGETS[trial.engine]),
        Worst: atMost(Math.max(...times), TARGETS[trial.engine]),
        'Median in the chapter': figure(chapterMedian),
        'Times as long': atMost(median / chapterMedian, 2),
      };
    });
  },
};

/** At each place: hovers over a pronoun, then types a word after it and hovers again at each key. */
async function keystrokesIn(server: Server): Promise<number[][]> {
  const byPlace: number[][] = [];
  for (const place of PLACES) {
    const pronoun = pronounAt(server.text, place);
    let caret = pronoun + server.text.slice(pronoun).search(/\s/);
    await server.hover(pronoun);
    const times: number[] = [];
    for (const key of KEYS) {
      await sleep(INTERVAL);
      times.push(await timed(() => {
        server.editor.replace('', key, caret++);
        return server.hover(pronoun);
      }));
    }
    byPlace.push(times);
  }
  return byPlace;
}
